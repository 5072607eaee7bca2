"""Peak memory on a console with sound. It is a measurement, and varies by some 2% from run to run."""
import re
import sys
import zlib

from common import pictures
from common.program import LEVELS
from recording import Recording
from test_sound import WITH_CARD, SoundCase

MEMORY_LIMIT_BYTES = 32_000_000


class Memory(SoundCase):
    parts = WITH_CARD

    def screen(self):
        screen = super().screen()
        return screen.reduce(3) if screen.size == (1920, 1080) else screen

    def peak_bytes(self):
        """Excludes the framebuffers, where the driver counts them as the process's."""
        child = self.processes()[1]
        peak = self.guest.run(f"grep VmHWM /proc/{child}/status").split()[1]
        buffers = re.findall(r"(?s)/dev/dri/card.*?\nRss: +(\d+)", self.guest.run(f"cat /proc/{child}/smaps"))
        return 1024 * (int(peak) - sum(map(int, buffers)))

    def race_on_the_largest_track(self):
        self.choose("BACK")
        self.wait_to_read("small_gold", "< RAID >")
        self.tap("right")
        self.wait_to_read("small_gold", "< RALLY >")
        self.tap("z")
        self.wait_to_read("bold", "CHAMPIONSHIP")
        self.choose("RACE", heading="GARAGE")
        self.tap("z")
        self.wait_to_read("large", "TRACK")
        for row in ("RANDOM TRACK", "NIGHT SHIFT"):
            self.tap("up")
            self.wait_to_read("bold_gold", row)
        self.tap("z")
        self.wait_to_read("small_lime", "TIME")
        Recording(self.guest).wait_for_sound()

    def test_the_menus_every_raid_level_and_a_race_fit_in_32_megabytes(self):
        progress = f"warpway scores 1\nprogress raid-level {LEVELS[-1]}\n"
        self.save("scores", f"{progress}crc32 {zlib.crc32(progress.encode()):08x}\n")
        self.start_at_title("--size 1920x1080")
        Recording(self.guest).wait_for_sound()
        self.open_raid_menu()
        self.choose("MISSION")
        for level in LEVELS:
            self.choose("START", heading="PRACTICE")
            for row in range(2, level + 1):
                self.tap("down")
                self.wait_to_read("small_gold", f"LEVEL {row}")
            self.tap("z")
            self.take_ship()
            self.wait_to_see(pictures.ship())
            Recording(self.guest).wait_for_sound()
            self.tap("p")
            self.end_game()
            self.wait_to_read("large", "HIGH SCORES")
            self.tap("x")
            self.wait_for_title()
        self.race_on_the_largest_track()
        peak = self.peak_bytes()
        self.leave()
        print(f"{peak / 1e6:.1f} MB ... ", end="", file=sys.stderr)
        self.assertLessEqual(peak, MEMORY_LIMIT_BYTES)
