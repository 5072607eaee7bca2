"""The toy third game gets the commands from the shared code."""
import json

from cli_case import CliCase
from common.program import WARPWAY, in_memory, run_program

TOY = WARPWAY.with_name("warpway-toy")


class Toy(CliCase):
    def output_of(self, *arguments):
        done = run_program(TOY, *in_memory(*arguments, "--data", TOY.with_name("toy-data"))[1:])
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def test_play_takes_its_name_and_its_own_option(self):
        gentle, brisk = (json.loads(self.output_of(*f"play toy --pilot auto --pace {pace} --json".split()))
                         for pace in ("gentle", "brisk"))
        self.assertEqual((gentle["outcome"], gentle["score"], gentle["ticks"]), ("cleared", 1000, 1100))
        self.assertEqual(brisk["ticks"], 830)
        self.assertRegex(self.output_of("play", "--help"),
                         r"(?s)play raid\|rally\|toy .*--pace gentle\|brisk")

    def test_bench_measures_it_with_the_rest(self):
        results = json.loads(self.output_of("bench", "--frames", 5, "--json"))["results"]
        self.assertEqual([result["scene"] for result in results][-3:], ["raid:1", "rally:1", "toy:1"])

    def test_a_kiosk_can_offer_it_alone(self):
        self.write("settings.ini", "[kiosk]\ngames = toy\npin = off\n")
        done = run_program(TOY, *in_memory("--kiosk", "--frames", 2, "--state", self.folder,
                                           "--data", TOY.with_name("toy-data"))[1:])
        self.assertEqual((done.returncode, done.stderr), (0, ""))
