"""Music and effects through real drivers, and sound cards that are missing or busy."""
import array

from common.program import wait_for
from guest import USB, Parts
from menu_case import MenuCase
from recording import AUDIBLE, FULL_SCALE, HDA, RECORDER, Recording, loudness

RETRY_SECONDS = 3
BLARE = array.array("h", [FULL_SCALE] * 50 + [-FULL_SCALE] * 50).tobytes() * 240  # For a second.
WITH_CARD = MenuCase.parts + HDA + Parts(["-global", "VGA.vgamem_mb=64"],  # Room for 1920x1080.
                                         files={"/blare.pcm": BLARE})


class SoundCase(MenuCase):
    def set_volumes(self, music, effects):
        self.save("settings.ini", f"[sound]\nmusic = {music}\neffects = {effects}\n")

    def assert_silent_until(self, mend, cause):
        """The game must play, keep retrying the sound card, and print only one message."""
        self.start_at_title(first_level="/calm.tmx")
        recording = Recording(self.guest)
        self.start_game()
        self.assert_keys_steer()
        self.guest.run(f"sleep {RETRY_SECONDS + 1}")
        self.assertEqual(recording.seconds_waiting(), 0)
        mend()
        recording.wait_for_sound()
        self.leave()
        self.assertRegex(self.read("err"), rf"\Awarpway: no sound for now: {cause}.*\Z")


class Card(SoundCase):
    parts = WITH_CARD

    def test_music_alone_plays_at_the_title_and_in_a_level_and_stops_for_a_pause(self):
        self.set_volumes(music=10, effects=0)
        self.start_at_title(first_level="/calm.tmx")
        Recording(self.guest).wait_for_sound()
        self.start_game()
        self.tap("p")
        Recording(self.guest).wait_for_silence()
        with self.guest.holding("down"):  # The menu's clicks are effects.
            self.assertFalse(any(Recording(self.guest).take(1)))
        self.tap("p")
        recording = Recording(self.guest)
        recording.wait_for_sound()
        self.assertGreater(loudness(recording.take(2)), AUDIBLE)
        self.leave()
        self.assertEqual(self.read("err"), "")

    def test_effects_alone_follow_the_ship_from_side_to_side(self):
        def is_louder(near, far):
            samples = recording.take(0.5)
            return loudness(samples[near::2]) > max(AUDIBLE, 1.5 * loudness(samples[far::2]))

        self.set_volumes(music=0, effects=10)
        self.start_at_title(first_level="/calm.tmx")
        self.start_game()
        recording = Recording(self.guest)
        recording.wait_for_silence()
        for key, near, far in [("right", 1, 0), ("left", 0, 1)]:
            with self.guest.holding(key, "z"):
                wait_for(f"gunfire on the {key}", lambda: is_louder(near, far))
        self.leave()

    def test_a_battle_is_not_clipped_even_with_every_effect_at_full_scale(self):
        """The game's own effects seldom add up to enough to need the limiter."""
        self.guest.run("cp -r /usr/share/warpway /loud; cp /deadly.tmx /loud/raid/level1.tmx")
        self.guest.run("for effect in /loud/sounds/*; do cp /blare.pcm $effect; done")
        self.set_volumes(music=10, effects=10)
        self.start_at_title("--data /loud")
        self.start_game()
        recording = Recording(self.guest)
        with self.guest.holding("z", "n"):
            peak = max(map(abs, recording.take(4)))
        self.leave()
        self.assertGreater(peak, FULL_SCALE * 3 // 4)
        self.assertLess(peak, FULL_SCALE)

    def test_a_busy_card_is_used_once_it_is_free(self):
        self.guest.run("exec 4>/dev/snd/pcmC0D0p")
        self.addCleanup(self.guest.run, "exec 4>&-")
        self.assert_silent_until(lambda: self.guest.run("exec 4>&-"), "another program is using")


class NoCard(SoundCase):
    parts = MenuCase.parts + USB + RECORDER + Parts(modules=["snd-usb-audio"])

    def test_a_card_plugged_in_during_play_is_used_and_may_be_pulled_out(self):
        self.assert_silent_until(
            lambda: self.guest.qmp("device_add", driver="usb-audio", id="card", audiodev="recorder"),
            "there is no sound card")

        self.start_at_title(first_level="/calm.tmx")
        Recording(self.guest).wait_for_sound()
        self.guest.qmp("device_del", id="card")
        wait_for("a message", lambda: self.read("err"))
        self.start_game()
        self.leave()
        # One message, from whichever comes first: a write that fails, or a uevent.
        self.assertRegex(self.read("err"), r"\Awarpway: no sound for now: "
                                           r"(the sound card has stopped|there is no sound card).*\Z")
