"""All that leans on how Streamlit works inside. tests/ui/test_adapter.py and its browser twin pin each thing."""
