"""Reflection, refraction, bloom, local lights and the sky: each check fails without its effect."""

from contextlib import contextmanager
from itertools import pairwise

import numpy as np
import pytest

import tidegrid as tg
from tests.render.looking import from_above, slab
from tidegrid.render import quality, swell_at
from tidegrid.render.gl.standalone import headless_gpu
from tidegrid.render.gl.targets import offscreen
from tidegrid.render.passes.layer import LayerPass
from tidegrid.render.passes.shadow_maps import ShadowMap
from tidegrid.render.passes.water import RefractionPass
from tidegrid.render.scene.sky import daylight, environment

SIZE = (192, 128)
LOW = tg.Camera((0, 8, 40), (0, 2, 0))


def seen(scene, camera=LOW, name="fine"):
    return np.asarray(scene.render(camera, SIZE, name)).astype(int)


def around(picture, camera, x, y, z, reach=2):
    pixel = camera.projection(SIZE).pixel_of(complex(x, z), y)
    row, column = int(pixel.imag), int(pixel.real)
    return picture[row - reach : row + reach + 1, column - reach : column + reach + 1].mean((0, 1))


def box(size, at, **paint):
    builder = tg.MeshBuilder()
    builder.box((0, 0, 0), size, tg.Paint(**paint))
    return tg.Instances(builder.build(), [at], casts_shadow=False)


def sea():
    scene = tg.Scene()
    scene.add(tg.Water())
    return scene


def check_reflection():
    scene = sea()
    plain = seen(scene)
    scene.add(box((14, 12, 2), (-9, 2, -10), color="red", emissive=1))
    reddening = (seen(scene) - plain) @ (1, -1, 0)
    assert around(reddening, LOW, -9, -7, -9) > 60
    assert abs(around(reddening, LOW, 12, -7, -9)) < 3  # so it is not swapped left for right


def check_refraction():
    """A striped bed shows through, less as it is deeper, and its straight edge is bent."""
    camera, gains = tg.Camera((0, 24, 8)), []
    for depth in (1.5, 3.5, 6):
        scene = sea()
        plain = seen(scene, camera)
        scene.add(box((60, 1, 200), (-30, -depth - 1, 0), color="white"))
        gain = seen(scene, camera) - plain
        gains.append(gain[:, :80].mean((0, 1)))
        edges = np.argmax(gain[:, 80:, 1] < 4, axis=1)
        assert abs(gain[:, 110:]).mean() < 1 and len(set(edges[gain[:, 80, 1] > 8].tolist())) > 1
    assert gains[0][1] > gains[1][1] > gains[2][1] > 3
    assert gains[2][0] < 0.2 * gains[0][0]  # red goes first


def check_bloom():
    scene = tg.Scene()
    scene.environment = tg.Lighting(fog_color="black")
    lamp = scene.add(box((8, 1, 8), (0, 0, 0), color="orange", emissive=3))
    glow = from_above(scene, "fine")[32, [39, 45, 54], 0]
    assert glow[0] > glow[1] > glow[2] > 0
    scene.remove(lamp)
    scene.add(box((8, 1, 8), (0, 0, 0), color="white", emissive=1))
    assert not from_above(scene, "fine")[32, 39].any()


def post_and_ground():
    scene = tg.Scene()
    scene.add(slab(height=-0.5, side=200, color="grey")).casts_shadow = False
    scene.add(tg.Instances(tg.Mesh.box((4, 14, 4), "grey"), [(0, 7, 0)]))
    return scene


def cloudless(hour):
    return tg.Environment(hour, tg.Weather(clouds=0))


def check_sun():
    """A shadow points west in the morning, north at noon and east in the evening."""
    scene, tips = post_and_ground(), []
    for hour in (8, 12, 16):
        scene.environment = cloudless(hour)
        green = from_above(scene)[..., 1]
        rows, columns = (green < 0.8 * np.median(green)).nonzero()
        tips.append(complex(columns.mean() - 31.5, rows.mean() - 31.5))
    morning, noon, evening = tips
    assert morning.real < -6 and evening.real > 6 and abs(noon.real) < 1 and noon.imag < -3
    assert abs(morning) > 1.5 * abs(noon)


def check_lights():
    scene = post_and_ground()
    scene.environment = cloudless(0)
    dark = from_above(scene)
    scene.add(tg.Lights([(16, 2, 16)], radius=12, color="red"))
    gain = from_above(scene) - dark
    assert (
        gain[48, 48, 0] > gain[48, 54, 0] > 10 and not gain[..., 1:].any() and not gain[:30].any()
    )
    scene.environment = cloudless(12)
    noon = from_above(scene)
    assert (noon[48, 48] == noon[48, 16]).all()


def check_contact_shading():
    scene = post_and_ground()
    scene.environment = cloudless(12)
    green = from_above(scene, "fine")[..., 1]
    assert green[34, 32] < green[45, 32] - 3  # on its sunny side


CHECKS = {
    "reflections": check_reflection,
    "refraction": check_refraction,
    "bloom": check_bloom,
    "sun": check_sun,
    "lights": check_lights,
    "contact_shading": check_contact_shading,
}


@contextmanager
def switched_off(effect):
    with pytest.MonkeyPatch.context() as patch:
        if effect == "refraction":
            draw = RefractionPass.draw
            patch.setattr(
                RefractionPass, "draw", lambda own, frame: (own._layers.clear(), draw(own, frame))
            )
        elif effect == "sun":
            still = daylight.to_light(10)
            patch.setattr(daylight, "to_light", lambda hour: still)
            patch.setattr(environment, "_run", environment._run.__wrapped__)
        elif effect == "lights":
            gather = LayerPass.draw
            patch.setattr(
                LayerPass, "draw", lambda own, at: own.name == "lights" or gather(own, at)
            )
        else:
            patch.setattr(quality, "FINE", quality.FINE._replace(**{effect: False}))
        yield


@pytest.mark.parametrize("effect", CHECKS)
def test_the_effect_shows_and_its_check_fails_without_it(effect):
    CHECKS[effect]()
    with switched_off(effect), pytest.raises(AssertionError):
        CHECKS[effect]()


@pytest.mark.parametrize("name", ["fast", "fine"])
def test_a_shadow_follows_the_sun_without_crawling_or_jumping(name):
    """Each pixel changes a little at a time and one way, even as one map gives way to the next."""
    scene, frames = post_and_ground(), []
    for hour in np.linspace(14.97, 15.13, 17):
        scene.environment = cloudless(hour)
        frames.append(from_above(scene, name)[..., 1])
    steps = np.diff(frames, axis=0)
    whole = frames[-1] - frames[0]
    assert abs(whole).max() > 20 and abs(steps).max() <= 6
    assert (abs(steps).sum(axis=0) - abs(whole) > 6).sum() <= 4  # which its corners pass over


def test_the_light_never_jumps_through_a_day():
    def colors(hour, weather):
        light = tg.Environment(hour, weather).lighting
        level = np.square(light.sun_light) * light.to_sun[1]
        return np.array(
            [*light.fog_color, *light.sky_light, *level, *light.glow_color, light.lamps]
        )

    for weather in ("clear", "mist", "rain"):
        day = [colors(hour, weather) for hour in np.linspace(0, 24, 1201)]
        assert max(abs(a - b).max() for a, b in pairwise(day)) < 0.035
        assert day[0] == pytest.approx(day[-1])


@pytest.mark.parametrize("height", [0.0, 0.9, 8, -3, 500])
def test_no_pixel_is_non_finite_from_any_eye(height):
    scene = sea()
    scene.add(box((4, 9, 4), (0, -4, -12), color="red", emissive=2))
    scene.add(tg.Lights([(0, 3, -8)]))
    targets = [(0, height, -9), (0, height - 9, 0), (0, height + 9, 0)]
    cameras = [*(tg.Camera((0, height, 0), at) for at in targets), tg.Camera.top_down((0, 0), 50)]
    with headless_gpu() as gpu:
        renderer = tg.Renderer(gpu, "fine")
        for camera, hour in zip(cameras, (18.7, 0, 12, 4.8), strict=True):
            scene.environment = tg.Environment(hour, "rain" if hour == 12 else "clear")
            renderer.draw(scene, camera, offscreen(gpu, (64, 64)))
            pixels = np.frombuffer(renderer._world.color.read(), np.float16).reshape(-1, 4)
            assert np.isfinite(pixels).all()
            assert (pixels[:, :3].max(axis=1) > 0.02).all()  # a clamp may have turned NaN into 0


@pytest.mark.parametrize("rain", [0.0, 1.0])
def test_python_and_glsl_agree_on_the_swell(scene, shader, rain):
    path = shader(
        "vec4(swell(v_world.xz, frame.time) * vec3(3, 3, 0.5) + 0.5, 1)",
        '#include "lib/swell.glsl"\nin vec3 v_world;',
    )
    scene.add(slab(tg.Material(path), side=64))
    scene.environment, scene.time = scene.environment._replace(rain=rain), 77.7
    picture = from_above(scene) / 255 - 0.5
    for row, column in ((3, 9), (40, 60), (55, 21)):
        height, slope = swell_at(complex(column - 31.5, row - 31.5), scene.time, rain)
        expected = slope.real * 3, slope.imag * 3, height / 2
        assert picture[row, column] == pytest.approx(expected, abs=0.006)


def test_rain_falls_and_the_night_has_stars():
    scene, camera = tg.Scene(), tg.Camera((0, 60, 0), (0, 62, 9))

    def specks(hour, weather):
        scene.environment = tg.Environment(hour, weather)
        grey = seen(scene, camera, "fast").mean(axis=2)
        return (grey[:, 1:-1] - np.maximum(grey[:, :-2], grey[:, 2:]) > 12).sum()

    clear = tg.Weather(clouds=0)
    assert specks(12, clear) == 0 and specks(0, clear) > 5
    assert specks(12, tg.Weather(0, 0, 1)) > 100


@pytest.mark.parametrize(
    ("keywords", "says"),
    [
        ({"hour": 24.5}, "hour must be from 0 to 24"),
        ({"hour": "noon"}, "hour must be a number"),
        ({"weather": "snow"}, "one of clear, mist, rain, not 'snow'"),
        ({"weather": tg.Weather(rain=2)}, "from 0 to 1"),
    ],
)
def test_a_bad_hour_or_weather_names_what_is_allowed(keywords, says):
    with pytest.raises(ValueError, match=says):
        tg.Environment(**keywords)


def test_a_camera_just_above_the_swell_sees_water_and_not_foam():
    scene = sea()
    scene.add(box((60, 3, 4), (0, -2, -10), color="black"))
    near = seen(scene, tg.Camera((0, 0.6, 40), (0, 0.6, 0)))[96:]
    assert (near[..., 2] > near[..., 0] + 30).mean() > 0.9


def test_a_light_wider_than_the_light_map_still_shines_and_can_be_moved():
    scene = tg.Scene()
    scene.environment = tg.Environment(hour=0)
    scene.add(box((200, 1, 200), (0, -1, 0), color="white"))
    dark, lamp = seen(scene), scene.add(tg.Lights([(0, 2, 0)], radius=300, color="red"))
    assert (seen(scene) - dark)[90:, :, 0].mean() > 60
    lamp.positions += (2000, 0, 0)
    assert abs(seen(scene) - dark).max() <= 1


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: tg.Lights([(0, 1), (2, 3), (4, 5)]), r"shape \(n, 3\)"),
        (lambda: tg.Lights([(0, np.nan, 0)]), "finite"),
        (lambda: tg.Lights([(0, 1, 0)], radius=-3), "radius"),
        (lambda: tg.Lights([(0, 1, 0)], flicker=7), "flicker"),
        (lambda: tg.Environment(weather=tg.Weather(0.3, np.nan, 0)), "mist"),
        (lambda: tg.Environment(haze="nope"), "nope"),
        (lambda: tg.Environment(fog_start=-5, fog_end=0), "fog_start"),
        (lambda: tg.Environment(fog_start=9, fog_end=9), "fog_end"),
    ],
)
def test_bad_lights_and_environments_are_refused_when_made(make, says):
    with pytest.raises(ValueError, match=says):
        make()


def test_shedding_an_effect_keeps_the_shadow_maps(monkeypatch):
    made, make = [], ShadowMap.__init__
    monkeypatch.setattr(ShadowMap, "__init__", lambda *given: made.append(make(*given)))
    scene = sea()
    scene.add(tg.Instances(tg.Mesh.box(), [(0, 1, 0)]))
    with headless_gpu() as gpu:
        renderer, target = tg.Renderer(gpu, "fine"), offscreen(gpu, SIZE)
        renderer.draw(scene, LOW, target)
        count, renderer.quality = len(made), quality.LEVELS[1].quality
        renderer.draw(scene, LOW, target)
    assert len(made) == count > 0
