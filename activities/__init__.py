"""What a learner is doing now: a match, a rehearsal, a lesson, a drill, a review, the pad. Free of Streamlit."""
