"""ffprobe and ffmpeg read the films."""

import json
import signal
import subprocess
import unittest

from readers import CLI, ExportTest, need_programs

LEVELS = "level,board\nsmall,..B.AAB......CC.\n"
PLAYS = """player,level,attempt,move,rt_ms
<b>ann&,small,1,B+1,1000
<b>ann&,small,1,C-1,2000
<b>ann&,small,1,B+1,3000
bob,small,1,C+1,4000
cy,small,1,B+1,2000
cy,small,1,B-1,2000
cy,small,1,C-1,1000
cy,small,1,B+2,3000
"""
WIDTH = 960

# The middles of cells, in a board of about 60 pixels a cell whose middle is at (150, 240).
COLUMNS = (60, 120, 180, 240)
ROWS = (150, 210, 270, 330)


class FilmTest(ExportTest):
    def setUp(self) -> None:
        super().setUp()
        levels, plays = self.write("levels.csv", LEVELS), self.write("plays.csv", PLAYS)
        self.figure = ("figure", levels, "--plays", plays, "-o", "a.mp4")

    def film(self, *options: str) -> dict[str, str]:
        self.output(CLI, *self.figure, "--pixels", "540", *options)
        (stream,) = json.loads(self.output("ffprobe", "-v", "error", "-show_streams", "-of", "json", "a.mp4"))["streams"]
        return {name: str(value) for name, value in stream.items()}

    def frame_at(self, seconds: float) -> bytes:
        self.output("ffmpeg", "-y", "-ss", str(seconds), "-i", "a.mp4", "-frames:v", "1", "-pix_fmt", "gray", "a.raw.y")
        return (self.folder / "a.raw.y").read_bytes()

    def board_at(self, seconds: float) -> str:
        """Which cells are filled. It looks beside their middles, where the names stand."""
        frame = self.frame_at(seconds)
        return "".join("x" if frame[(y + 14) * WIDTH + x + 14] < 225 else "." for y in ROWS for x in COLUMNS)

    def title(self) -> list[bool]:
        frame = self.frame_at(0)
        return [any(frame[y * WIDTH + x] < 128 for y in range(20, 45)) for x in range(290)]

    def test_format(self) -> None:
        stream = self.film("--seconds", "4")
        found = [stream[name] for name in ("codec_name", "pix_fmt", "width", "height", "nb_frames")]
        self.assertEqual(found, ["h264", "yuv420p", "960", "540", "100"])

        content = (self.folder / "a.mp4").read_bytes()
        self.assertLess(content.index(b"moov"), content.index(b"mdat"))

    def test_one_attempt_by_time(self) -> None:
        stream = self.film("--follow", "cy", "--clock", "time")
        self.assertAlmostEqual(float(stream["duration"]), 1 + 8 + 1, delta=0.05)
        self.assertEqual(self.board_at(1 + 1), "..x.xxx......xx.")
        self.assertEqual(self.board_at(1 + 3), "....xxx...x..xx.")
        self.assertEqual(self.board_at(1 + 6), "..x.xxx.....xx..")
        self.assertEqual(self.board_at(9.5), "....xx....x.xxx.")

    def test_board_is_where_most_are(self) -> None:
        self.film()
        self.assertEqual(self.board_at(1 + 0.48), "....xxx...x..xx.")

    def test_filter(self) -> None:
        stream = self.film("--player", "bob")
        self.assertAlmostEqual(float(stream["duration"]), 1 + 0.45 + 1, delta=0.05)
        self.assertEqual(self.board_at(2), "..x.xxx.......xx")

    def test_name_stays_text(self) -> None:
        self.film("--follow", "<b>ann&")

        # By the widths of Arial Bold, "<b>ann& #1" is 5.67 em, and the text has 15 pixels.
        inked = [x for x, has_ink in enumerate(self.title()) if has_ink]
        self.assertAlmostEqual(inked[-1] - inked[0], 5.67 * 15, delta=6)

    def test_pseudonym_replaces_the_name(self) -> None:
        self.film("--follow", "cy", "--pseudonyms")

        # "cy #1" would take 2.45 em, and "player-" with its number takes over 6.
        self.assertGreater(max(x for x, has_ink in enumerate(self.title()) if has_ink), 20 + 6 * 15)

    def test_refusals(self) -> None:
        self.assertIn("3 to 600", self.refusal(*self.figure, "--seconds", "601"))
        self.assertIn("even", self.refusal(*self.figure, "--pixels", "721"))
        self.assertIn("no such attempt", self.refusal(*self.figure, "--follow", "dan"))
        self.assertIn("not the map", self.refusal(*self.figure, "--show", "map"))
        self.assertIn("--dpi", self.refusal(*self.figure, "--dpi", "300"))
        self.assertIn("needs a film", self.refusal("figure", "levels.csv", "-o", "a.pdf", "--seconds", "5"))

    def assert_old_file_is_alone(self) -> None:
        self.assertEqual([path.read_text() for path in self.folder.glob("a.mp4*")], ["old"])

    def test_missing_or_failing_encoder(self) -> None:
        self.write("a.mp4", "old")
        self.environment["PATH"] = str(self.folder)
        self.assertIn("apt install ffmpeg", self.refusal(*self.figure))

        (self.folder / self.write("ffmpeg", "#!/bin/sh\necho Unknown encoder >&2\nexit 1\n")).chmod(0o755)
        self.assertIn("Unknown encoder", self.refusal(*self.figure))
        self.assert_old_file_is_alone()

    def test_interruption(self) -> None:
        self.write("a.mp4", "old")
        self.environment["PATH"] = f"{self.folder}:{self.environment['PATH']}"
        (self.folder / self.write("ffmpeg", "#!/bin/sh\nkill -TERM $PPID\ncat >/dev/null\n")).chmod(0o755)

        result = subprocess.run((CLI, *self.figure), cwd=self.folder, env=self.environment)
        self.assertEqual(result.returncode, -signal.SIGTERM)
        self.assert_old_file_is_alone()


if __name__ == "__main__":
    need_programs("ffmpeg", "ffprobe")
    unittest.main()
