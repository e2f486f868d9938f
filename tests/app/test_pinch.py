"""Zooming the sailing game with fingers."""

import pytest

from tidegrid.input.controls import LEFT_MOUSE, RIGHT_MOUSE


def drag_apart(seat, still, moving, start, end):
    seat.session.lay_out()
    seat.router.pointer_down(still, 250, 130)
    seat.router.pointer_down(moving, 250 + start, 130)
    seat.session.advance(0)
    seat.router.pointer_moved(moving, 250 + end, 130)
    seat.session.advance(0)
    for pointer in (still, moving):
        seat.router.pointer_up(pointer, 250, 130)
    seat.session.advance(0)
    return seat.session.game.view.chase.wanted_zoom


def test_spreading_two_fingers_reaches_the_chase_view_and_pinching_leaves_it(sit):
    seat = sit(size=(640, 360))
    assert drag_apart(seat, (9, 0), (9, 1), 40, 140) == -1
    assert drag_apart(seat, (9, 2), (9, 3), 140, 70) == pytest.approx(-0.3)


def test_two_mouse_buttons_do_not_pinch(sit):
    assert drag_apart(sit(size=(640, 360)), LEFT_MOUSE, RIGHT_MOUSE, 40, 140) == 0
