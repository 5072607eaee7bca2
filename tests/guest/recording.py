"""What a guest's sound card plays, as QEMU records it."""
import array
import math

from common.program import wait_for
from guest import Parts

RATE, FRAME_BYTES, HEADER_BYTES = 48000, 4, 44
FULL_SCALE = 32767
AUDIBLE = FULL_SCALE // 200  # As a root mean square.

RECORDER = Parts(["-audiodev", f"wav,id=recorder,path=sound.wav,out.frequency={RATE}"])
# Without a mixer, since nothing in the guest would unmute it.
HDA = RECORDER + Parts(["-device", "intel-hda", "-device", "hda-output,audiodev=recorder,mixer=off"],
                       ["snd-hda-codec-generic", "snd-hda-intel"])


def loudness(samples):
    return math.sqrt(sum(sample * sample for sample in samples) / len(samples))


class Recording:
    """Starts now. It grows only while a program has the card open, so a silence here was played."""

    def __init__(self, guest):
        self._path = guest.folder / "sound.wav"
        self._position = self._frames_on_disk()

    def _frames_on_disk(self):
        size = self._path.stat().st_size if self._path.exists() else 0
        return max(0, size - HEADER_BYTES) // FRAME_BYTES

    def seconds_waiting(self):
        return (self._frames_on_disk() - self._position) / RATE

    def take(self, seconds):
        """The next samples: left, right, left, right."""
        wait_for("the card to play", lambda: self.seconds_waiting() >= seconds)
        frames = int(seconds * RATE)
        with self._path.open("rb") as file:
            file.seek(HEADER_BYTES + self._position * FRAME_BYTES)
            self._position += frames
            return array.array("h", file.read(frames * FRAME_BYTES))

    def wait_for_sound(self):
        wait_for("a sound", lambda: loudness(self.take(0.25)) > AUDIBLE)

    def wait_for_silence(self):
        wait_for("a second of silence", lambda: not any(self.take(1)))
