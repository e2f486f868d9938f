from tidegrid.render import ParticlePool, particles


def test_new_particles_replace_the_oldest():
    pool = ParticlePool(4)
    pool.emit(particles(3, born=[0, 1, 2], life=10))
    pool.emit(particles(3, born=[3, 4, 5], life=10))
    assert sorted(pool.alive(5)["born"]) == [2, 3, 4, 5]
    assert sorted(pool.alive(13.5)["born"]) == [4, 5]
