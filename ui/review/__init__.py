"""Looking back on a deal: /play?review=…"""
