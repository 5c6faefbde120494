from ui.practice.page import show

show()
