from ui.play.page import show

show()
