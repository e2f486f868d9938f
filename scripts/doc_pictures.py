"""Redraws the pictures in the docs. Run it from the project root."""

from PIL import Image

from tidegrid import Voyage

voyage = Voyage()
voyage.set_game_state({"x": -4, "z": 14, "heading": 356, "speed": 13})
voyage.sail(throttle=1, seconds=1.55)
voyage.render((1280, 720), "fine").save("docs/images/sail.png", optimize=True)

views = Image.new("RGBA", (1300, 640))
views.paste(voyage.render((360, 640), "fine", touch=True), (0, 0))
voyage.sail(throttle=1, steer=-0.45, seconds=1.5)
views.paste(voyage.render((924, 640), "fine", zoom=-1), (376, 0))
views.save("docs/images/views.png", optimize=True)
