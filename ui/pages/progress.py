from ui.practice.progress_page import show

show()
