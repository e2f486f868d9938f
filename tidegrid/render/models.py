"""Draws many copies of a mesh in one call, lit or into a shadow map."""

from tidegrid.core.arrays import Records
from tidegrid.render.batch import Batch
from tidegrid.render.gpu import Gpu
from tidegrid.render.instances import INSTANCE
from tidegrid.render.mesh import Mesh
from tidegrid.render.quality import Quality

SHADOW_SAMPLERS = ("u_still_shadows", "u_moving_shadows")


class Model(Batch):
    def __init__(self, gpu: Gpu, quality: Quality, mesh: Mesh, *defines: str) -> None:
        program = gpu.program("model", *quality.defines, *defines)
        super().__init__(gpu, program, INSTANCE, mesh, ("u_materials", *SHADOW_SAMPLERS))
        self._caster = Batch(gpu, gpu.program("caster"), INSTANCE, mesh)
        self.triangles = len(mesh.indices) // 3

    def cast(self, instances: Records | bytes) -> None:
        """Draws into the shadow map that is in use."""
        self._caster.show(instances)
        self._caster.draw()
