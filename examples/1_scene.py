# An island at sunset. It opens a window or, given a file's name, draws a picture there.
import sys

import tidegrid as tg

scene = tg.Scene()
scene.environment = tg.Environment(hour=17.2)
scene.add(tg.Water())
scene.add(tg.Instances(tg.Mesh.sphere(20, "wheat"), [(0, -1, 0)], scale=(1, 0.2, 1)))
scene.add(tg.Instances(tg.Mesh.cone(3, 10, "seagreen"), [(-8, 7, 1), (1, 7, -7), (4, 7, 5)]))
camera = tg.Camera(eye=(28, 11, 40), target=(0, 5, 0))
if sys.argv[1:]:
    scene.render(camera, quality="fine").save(sys.argv[1])
else:
    tg.run(scene, camera)
