"""The OpenGL renderer. A `Scene` says what is there, and the `Renderer` draws it."""

from tidegrid.render.color import Rgb, Rgba, rgb, rgba
from tidegrid.render.culling import Frustum, TileCuller
from tidegrid.render.detail import Detail
from tidegrid.render.gl.context import RenderState
from tidegrid.render.headless import Scene
from tidegrid.render.quality import Quality
from tidegrid.render.scene.cameras.camera import Camera, Projection
from tidegrid.render.scene.cameras.follow import FollowCamera
from tidegrid.render.scene.cameras.orbit import Lens, Orbit
from tidegrid.render.scene.coastal_water import CoastalWater
from tidegrid.render.scene.drawable import QUAD, Drawable
from tidegrid.render.scene.effects.billboards import Billboards, GaugeStyle
from tidegrid.render.scene.effects.decals import BlobShadows, Decals, Lines
from tidegrid.render.scene.effects.lights import Lights, light_records
from tidegrid.render.scene.effects.particles import ParticlePool, Particles, particles
from tidegrid.render.scene.instances import Instances, instance_records, set_yaw
from tidegrid.render.scene.material import Layer, Material
from tidegrid.render.scene.mesh import Mesh, MeshBuilder, Paint, Point, Sway, ring
from tidegrid.render.scene.shadows import DynamicShadows, StaticShadows
from tidegrid.render.scene.sky.environment import Environment, Weather
from tidegrid.render.scene.sky.lighting import Lighting
from tidegrid.render.scene.texture import RenderTexture, Texture
from tidegrid.render.scene.water import Water, WaterSurface, swell_at
