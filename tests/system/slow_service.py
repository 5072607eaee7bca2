"""The package's kiosk service, in a Debian that systemd boots."""
from common import pictures
from machine import wait_long_for
from systemd_case import SystemdCase

UNIT = "warpway-kiosk"
WATCHDOG_SECONDS = 30
HAS_COUNTED_A_GAME = "grep 'kiosk-raid 1' /var/lib/warpway/scores"
# So that if the machine goes off, it was the unit's doing.
FILES = {"etc/systemd/logind.conf": "[Login]\nHandlePowerKey=ignore\n"}


class Service(SystemdCase):
    def unit_state(self, *names):
        return [self.guest.run(f"systemctl show --value -p {name} {UNIT}") for name in names]

    def assert_unprivileged(self):
        status = self.guest.run(f"cat /proc/{self.game_process()}/status")
        self.assertRegex(status, r"Uid:(\t[1-9]\d+){4}\n")
        self.assertRegex(status, r"CapBnd:\t0+\n")

    def assert_watchdog_bites_only_a_hung_game(self):
        game = self.game_process()
        self.guest.run(f"sleep {WATCHDOG_SECONDS + 5}")
        self.assertEqual(self.game_process(), game)
        self.assertNotIn("Watchdog timeout", self.guest.run(f"journalctl -u {UNIT}"))
        self.assert_comes_back_after("STOP")
        self.assertIn("Watchdog timeout", self.guest.run(f"journalctl -u {UNIT}"))

    def assert_supervisor_ends_a_frozen_game_after(self, command):
        """Unlike a stopped process, a frozen one yields only to SIGKILL."""
        game, group = self.game_process(), f"/sys/fs/cgroup/system.slice/{UNIT}.service/frozen"
        cursor = self.guest.run("journalctl -q -n 0 --show-cursor").split()[-1]
        self.guest.run(f"mkdir -p {group} && echo {game} >{group}/cgroup.procs && "
                       f"echo 1 >{group}/cgroup.freeze && {command}")
        self.wait_for_new_game(game)
        log = self.guest.run(f"journalctl --after-cursor '{cursor}'")
        self.assertIn("the game was killed by a signal: Killed", log)  # Said once the console is restored.
        self.assertNotIn("timed out", log)

    def assert_never_gives_up(self):
        """With a command line that fails at once, and no pause, the usual limit is five starts."""
        self.guest.run(f"mkdir /run/systemd/system/{UNIT}.service.d")
        override = f"/run/systemd/system/{UNIT}.service.d/fail.conf"
        self.guest.run(r"printf '[Service]\nExecStart=\nExecStart=/bin/false\nRestartSec=0\n'"
                       f" >{override}; systemctl daemon-reload; systemctl --no-block restart {UNIT}")
        for count in range(1, 7):
            wait_long_for(f"restart {count}", lambda: int(self.unit_state("NRestarts")[0]) >= count)
        self.assertEqual(self.unit_state("StartLimitIntervalUSec"), ["0"])  # Here starts are slow anyway.
        self.guest.run(f"rm {override}; systemctl daemon-reload")
        self.wait_for_title()

    def test_a_bad_option_is_shown_and_the_kiosk_runs(self):
        override = f"etc/systemd/system/{UNIT}.service.d/options.conf"
        options = '[Service]\nEnvironment="WARPWAY_OPTIONS=--scanlines on --wrong"\n'
        self.make_disk(FILES | {override: options})
        self.boot_debian("rw")
        self.guest.run(f"dpkg -i /warpway.deb && systemctl start {UNIT}")
        wait_long_for("the message", lambda: self.find(pictures.words("small", "OPTION '--WRONG'")))

    def test_it_is_in_the_group_gpio_where_there_is_one_and_starts_where_there_is_none(self):
        self.make_disk(FILES)
        self.boot_debian("rw")
        self.guest.run(f"! grep ^gpio: /etc/group && dpkg -i /warpway.deb && systemctl start {UNIT}")
        self.wait_for_title()
        self.guest.run(f"systemctl stop {UNIT} && groupadd -g 777 gpio && systemctl start {UNIT}")
        self.wait_for_title()
        self.assertRegex(self.guest.run(f"cat /proc/{self.game_process()}/status"), r"Gid:(\t777){4}\n")
        self.assert_unprivileged()

    def test_an_operator_enables_it_and_it_stays_up(self):
        self.make_disk(FILES)
        self.boot_debian("rw")
        self.guest.run("dpkg -i /warpway.deb")
        self.assertEqual(self.unit_state("UnitFileState", "ActiveState"), ["disabled", "inactive"])
        self.assertEqual(self.guest.run(f"systemd-analyze verify --man=no {UNIT}.service"), "")

        self.guest.run(f"systemctl enable --now {UNIT}")
        self.wait_for_title()
        self.assert_unprivileged()
        self.guest.tap("ret")
        wait_long_for("the game to be counted", lambda: self.guest.succeeds(HAS_COUNTED_A_GAME))
        self.assertRegex(self.guest.run(f"journalctl -u {UNIT}"), r"service PIN is \d{4}")
        self.guest.run("chown root /var/lib/warpway/settings.ini")
        self.assert_comes_back_after("KILL")
        self.assertNotEqual(self.guest.run("stat -c %u /var/lib/warpway/settings.ini"), "0")
        self.assert_watchdog_bites_only_a_hung_game()
        self.assert_supervisor_ends_a_frozen_game_after(f"systemctl restart {UNIT}")
        self.assert_supervisor_ends_a_frozen_game_after("true")  # The watchdog's turn.
        self.assert_never_gives_up()

        before_upgrade = self.game_process()
        self.guest.run("dpkg -i /warpway.deb")
        self.wait_for_new_game(before_upgrade)
        self.assert_power_button_switches_off()

        self.boot_debian("ro")
        self.wait_for_title()
        self.assertFalse(self.guest.succeeds("touch /probe"))
        self.guest.run(HAS_COUNTED_A_GAME)
        self.assertEqual(self.guest.attempt("systemctl is-active getty@tty1")[1].strip(), "inactive")

        self.guest.run("mount -o remount,rw /; dpkg --purge warpway")
        self.assertFalse(self.guest.succeeds("pidof warpway"))
        self.assertEqual(self.guest.run("find /etc /usr/share /var/lib -name 'warpway*'"), "")
