"""The Streamlit pages, the card table, the card art and the theme."""
