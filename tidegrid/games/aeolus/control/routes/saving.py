"""Converts the routes that are not yet laid to and from their stored form."""

from tidegrid.games.aeolus.control.routes.course import Route
from tidegrid.games.aeolus.control.routes.works import Works
from tidegrid.games.aeolus.files import v3


def stored(works: Works) -> v3.Roadworks:
    routes = [
        v3.Route(each.tip, each.line, sorted(each.calls), each.target, each.spare, each.spurs)
        for each in works.unlaid()
    ]
    return v3.Roadworks(routes, works.allowance)


def resume(works: Works, roadworks: v3.Roadworks) -> None:
    routes = [
        Route(n, each.tip, each.line, frozenset(each.calls), each.target, each.spare, each.spurs)
        for n, each in enumerate(roadworks.routes, 1)
    ]
    works.resume(routes, roadworks.allowance)
