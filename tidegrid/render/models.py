"""Draws many copies of a mesh in one call, lit or into a shadow map."""

from tidegrid.core.arrays import Records
from tidegrid.render.gpu import Gpu, Stream
from tidegrid.render.instances import INSTANCE
from tidegrid.render.mesh import Mesh
from tidegrid.render.quality import Quality

SHADOW_SAMPLERS = ("u_still_shadows", "u_moving_shadows")


class Model:
    def __init__(self, gpu: Gpu, quality: Quality, mesh: Mesh, *defines: str) -> None:
        vertices, indices = Stream.of(gpu, mesh.vertices), gpu.context.buffer(mesh.indices)
        self._shown, self._casting = Stream(gpu, INSTANCE), Stream(gpu, INSTANCE)
        self._lit = gpu.vertex_array(
            gpu.program("model", *quality.defines, *defines),
            vertices=vertices,
            instances=self._shown,
            indices=indices,
            samplers=("u_materials", *SHADOW_SAMPLERS),
        )
        self._caster = gpu.vertex_array(
            gpu.program("caster"), vertices=vertices, instances=self._casting, indices=indices
        )
        self.triangles = len(mesh.indices) // 3

    def show(self, instances: Records) -> None:
        """Sets what `draw` draws from now on."""
        self._shown.write(instances)

    def draw(self) -> None:
        if self._shown.count:
            self._lit.render(instances=self._shown.count)

    def cast(self, instances: Records) -> None:
        """Draws into the shadow map that is in use."""
        if len(instances):
            self._casting.write(instances)
            self._caster.render(instances=len(instances))
