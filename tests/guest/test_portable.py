"""The x86-64 portable archive, on real DRM and evdev."""
import json

from common import archives, pictures
from console_case import ConsoleCase
from guest import BOCHS, Parts, counted_clock
from initramfs import PLAYER_VT

FOLDER = f"/{archives.name_of('x86_64')}"
PLAY = f"{FOLDER}/warpway play raid --level /calm.tmx --json"


class Portable(ConsoleCase):
    parts = BOCHS + counted_clock(3) + Parts(files={"/portable.tar.gz": archives.path_of("x86_64")})

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.guest.run("tar -xzf /portable.tar.gz -C /")

    def mixer_share(self, music):
        """The share of the guest's instructions that the audio thread takes during play."""
        self.guest.run(f"mkdir -p /state; printf '[sound]\\nmusic = {music}\\n' >/state/settings.ini")
        self.start(f"{PLAY} --state /state")
        self.wait_to_see(pictures.ship())
        game = self.processes()[1]
        thread = min(int(task) for task in self.guest.run(f"ls /proc/{game}/task").split() if task != game)
        look = f"cut -d ' ' -f 1 /proc/uptime /proc/{game}/task/{thread}/schedstat"
        start, ns_before, end, ns_after = map(float, self.guest.run(f"{look}; sleep 2; {look}").split())
        self.quit()
        return (ns_after - ns_before) / 1e9 / (end - start)

    def test_keys_fly_the_ship_and_it_says_once_that_it_has_no_sound(self):
        self.start(f"{PLAY} --display drm")
        self.assert_keys_steer()
        self.assertEqual(self.quit()["outcome"], "stopped")
        self.assertEqual(self.read("err"), "warpway: this portable build has no sound")

    def test_music_is_mixed_and_no_faster_than_it_would_play(self):
        with_music, without = self.mixer_share(music=10), self.mixer_share(music=0)
        self.assertGreater(with_music, 2 * without)
        self.assertLess(with_music, 0.25)

    def test_the_doctor_names_the_user_and_groups_and_prefers_its_own_data(self):
        self.sit_at(PLAYER_VT)
        self.enter(f"{FOLDER}/warpway doctor --json")
        self.finish()
        found = json.loads(self.read("out"))
        self.assertEqual((found["user"], found["data"]), ("player", f"{FOLDER}/data"))
        self.assertIn("video", found["groups"].split())
        self.assertNotIn("logind", str(found["problems"]))
