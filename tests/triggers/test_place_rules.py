"""The decision core alone, on a straight street: positions are metres north of a shop or a home."""

import random
from datetime import datetime, timedelta

import pytest

from core.model.geo import Point, Shop, moved
from core.triggers.place_rules import Wait, declare, judge
from core.triggers.place_track import KEPT_FIXES, Fix, Track

START = datetime.fromisoformat("2026-03-11T10:00+08:00")
ORIGIN = Point(30.27, 120.15)
SHOPPING = Wait(1, ("supermarket",), START)
HOMECOMING = Wait(1, ("home",), START, saved=True)
SETTING_OUT = Wait(1, ("home",), START, leaving=True, saved=True)


class Street:
    def __init__(self, wait, places=(0,), home=None):
        self.wait, self.now, self.track, self.fired = wait, START, Track(), []
        self.places = [Shop("店", *moved(ORIGIN, north)) for north in places]
        self.bases = [] if home is None else [moved(ORIGIN, home)]
        self.look_again_at = None

    def judge(self, **options):
        verdict = judge(self.track, [(self.wait, self.places)], self.bases, self.now, **options)
        self.fired += [round(alert.metres) for alert in verdict.alerts]
        self.look_again_at = verdict.look_again_at

    def idle(self, seconds):
        until = self.now + timedelta(seconds=seconds)
        if self.look_again_at and self.look_again_at <= until:
            self.now = self.look_again_at
            self.judge(settled=True)
        self.now = until

    def go(self, *positions, every=20, accuracy=15, live=True, late=0):
        for north in positions:
            self.idle(every)
            lat, lon = moved(ORIGIN, north)
            at = self.now - timedelta(seconds=late)
            if self.track.record(Fix(at=at, lat=lat, lon=lon, accuracy=accuracy, live=live)):
                self.judge()
        return self.fired

    def say(self, *, leaving):
        return len(declare(self.track, [self.wait], self.now, leaving=leaving))


def test_walking_up_fires_once_in_range_and_judging_again_adds_nothing():
    street = Street(SHOPPING)
    assert street.go(*range(220, 0, -25)) == [95]
    street.judge()
    assert street.fired == [95] and len(street.track.fixes) == KEPT_FIXES


@pytest.mark.parametrize(("speed", "every"), [(5, 20), (12, 2), (12, 30), (15, 120), (15, 700)])
def test_riding_past_fires_nothing(speed, every):
    assert Street(SHOPPING).go(*(step * speed * every for step in range(-30, 30)), every=every) == []


def test_quick_noisy_updates_still_show_a_walk():
    chance = random.Random(3)
    assert len(Street(SHOPPING).go(*(150 - 1.3 * s + chance.gauss(0, 6) for s in range(100)), every=1)) == 1


def test_a_red_light_is_no_visit_but_parking_is():
    assert Street(SHOPPING).go(-450, -240, -30, -30, -30, 150, 400) == []
    assert Street(SHOPPING).go(-450, -240, -30, -30, -30, -30) == [30]


def test_a_lone_fix_counts_once_no_other_follows():
    street = Street(SHOPPING)
    assert street.go(20) == []
    street.idle(90)
    assert street.fired == [20]
    assert Street(SHOPPING).go(20, 260, 500) == []


def test_a_vaguer_fix_has_to_be_nearer():
    assert Street(SHOPPING).go(0, 0, 0, accuracy=400) == []
    assert Street(SHOPPING).go(95, 95, 95, 60, accuracy=90) == [60]


@pytest.mark.parametrize("wait", [SHOPPING, HOMECOMING])
def test_jitter_at_the_edge_is_one_visit(wait):
    chance = random.Random(5)
    street = Street(wait)
    assert len(street.go(400, *(chance.uniform(60, 160) for _ in range(200)), every=45)) == 1


def test_a_street_of_shops_is_one_visit_and_a_later_one_is_another():
    street = Street(SHOPPING, places=(0, 400, 800))
    assert len(street.go(*range(-200, 1200, 25))) == 1
    assert len(street.go(*range(1200, 800, -25))) == 2


def test_a_visit_lapses_in_silence():
    street = Street(SHOPPING)
    assert len(street.go(0, 0, every=600, live=False)) == 1
    assert len(street.go(0, every=86_400, live=False)) == 2


def test_old_and_repeated_fixes_are_dropped():
    street = Street(SHOPPING)
    street.go(900, 900)
    assert street.go(0, 0, every=0) == street.go(0, 0, late=300) == []
    assert street.track.latest.lat == moved(ORIGIN, 900).lat


def test_sitting_at_home_next_door_is_no_visit_but_going_over_is():
    chance = random.Random(9)
    street = Street(SHOPPING, home=80)
    assert street.go(*(chance.gauss(80, 15) for _ in range(100)), 5, 80, every=60) == []
    assert street.go(70, live=False) == []
    assert len(street.go(60, 35, 10, 0)) == 1
    assert len(street.go(*[80] * 30, every=600)) == 1
    assert len(street.go(60, 35, 10, 0)) == 2


def test_asking_at_home_waits_for_the_next_homecoming():
    street = Street(Wait(1, ("home",), START + timedelta(seconds=30), saved=True))
    assert street.go(0, 5, 0) == street.go(0, every=8 * 3600) == []
    assert street.go(100, 200, 300, 200, 90, every=75) == [90]


def test_leaving_fires_once_and_not_on_a_glitch():
    street = Street(SETTING_OUT)
    assert street.go(0, 10, 600, 0, 130, 20) == []
    assert street.go(*range(20, 500, 25)) == [170]
    assert street.say(leaving=True) == 0


def test_driving_off_fires_on_the_second_fix():
    assert Street(SETTING_OUT).go(0, 0, 250, 500, 750) == [500]


def test_saying_it_and_then_doing_it_is_one_leaving():
    street = Street(SETTING_OUT)
    street.go(0, 0)
    assert street.say(leaving=True) == 1
    assert street.go(*range(0, 400, 25)) == []


def test_saying_one_is_leaving_makes_the_next_fix_no_homecoming():
    street = Street(HOMECOMING)
    assert len(street.go(300, 0, every=300)) == 1
    street.say(leaving=True)
    assert len(street.go(0, 25, 50)) == 1


def test_passing_by_home_is_neither_arriving_nor_leaving():
    for wait in HOMECOMING, SETTING_OUT:
        assert Street(wait).go(*range(-960, 1000, 240)) == []
