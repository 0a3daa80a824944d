import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from core import InputError, read_digit
from core.assets import DATA
from core.images.reader import MAX_MEGABYTES, read_photo, read_picture

BAR = np.zeros((20, 20), dtype=bool)
BAR[4:16, 9:11] = True
HOOK = BAR.copy()  # unlike the bar, it shows every turn and flip
HOOK[4:6, 4:9] = True


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file


def drawing(ink, dark=0, light=255, zoom=1):
    return Image.fromarray(np.kron(np.where(ink, dark, light), np.ones((zoom, zoom))).astype(np.uint8))


def refusal(source):
    with pytest.raises(InputError) as caught:
        read_digit(source)
    return str(caught.value)


@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 255, 255), (128, 128, 128), (255, 0, 0)])
@pytest.mark.parametrize("hidden", [0, 255])
def test_a_bar_on_a_clear_background_is_24_pixels(colour, hidden):
    pixels = np.where(BAR[..., None], (*colour, 255), (hidden, hidden, hidden, 0)).astype(np.uint8)
    ink = read_digit(saved(Image.fromarray(pixels)))
    assert (ink.dtype, ink.sum()) == (bool, 24)
    assert (ink == BAR).all()


def test_a_transparent_palette_entry_is_paper():
    picture = Image.fromarray(HOOK.astype(np.uint8)).convert("P")
    picture.putpalette([0, 0, 0] * 2)
    assert (read_digit(saved(picture, transparency=0)) == HOOK).all()


def test_a_clear_margin_round_a_sheet_is_not_ink():
    picture = drawing(HOOK).convert("RGBA")
    picture.putalpha(ImageOps.expand(Image.new("L", (16, 16), 255), 2))
    assert (read_digit(saved(picture)) == HOOK).all()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize(
    ("orientation", "turn"),
    [(2, "FLIP_LEFT_RIGHT"), (3, "ROTATE_180"), (5, "TRANSPOSE"), (6, "ROTATE_90"), (8, "ROTATE_270")],
)
def test_a_phone_photo_comes_out_upright(kind, orientation, turn):
    exif = Image.Exif()
    exif[0x0112] = orientation
    stored = drawing(HOOK).transpose(Image.Transpose[turn])
    assert (read_digit(saved(stored, kind, exif=exif)) == HOOK).all()


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("1", "BMP"), ("P", "GIF"), ("LA", "PNG"), ("RGB", "WEBP"), ("CMYK", "JPEG"), ("F", "TIFF")],
)
@pytest.mark.parametrize("tones", [(0, 255), (255, 0)])
def test_every_mode_reads_alike_on_light_and_on_dark(mode, kind, tones):
    assert (read_digit(saved(drawing(HOOK, *tones, zoom=7).convert(mode), kind)) == HOOK).all()


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_sixteen_bits_are_scaled_not_clipped(kind):
    file = saved(Image.fromarray(np.where(HOOK, 40 * 257, 200 * 257).astype(np.uint16)), kind)
    assert (read_digit(file) == HOOK).all()
    assert set(read_photo(file, 20).ravel()) == {40, 200}


def test_real_digits_that_touch_the_edge_come_back_unchanged():
    with np.load(DATA / "mnist20.npz") as data:
        digits = np.unpackbits(data["test_bits"][:40], axis=1).reshape(-1, 20, 20).astype(bool)
    for digit in digits:
        for zoom in (1, 10):
            assert (read_digit(saved(drawing(digit, zoom=zoom))) == digit).all()


def lit(picture, lighting):
    y, x = np.mgrid[0 : 1 : picture.height * 1j, 0 : 1 : picture.width * 1j].astype(np.float32)
    light = {
        "slope": lambda: 0.35 + 0.4 * x + 0.2 * y,
        "vignette": lambda: 0.95 - 1.1 * ((x - 0.5) ** 2 + (y - 0.5) ** 2),
        "shadow": lambda: np.where(x + 0.3 * y > 0.7, 0.45, 0.9),
        "arm": lambda: 0.9 - 0.4 * np.exp(-(((x - 0.4) / 0.12) ** 2)),
    }[lighting]()
    grain = np.random.RandomState(0).normal(0, 5, light.shape)
    return saved(Image.fromarray((np.asarray(picture) * light + grain).clip(0, 255).astype(np.uint8)), "JPEG")


@pytest.mark.parametrize("lighting", ["slope", "vignette", "shadow", "arm"])
@pytest.mark.parametrize(("paper", "pen"), [(255, 60), (60, 255)])
def test_a_thin_stroke_in_an_unevenly_lit_photo_survives(lighting, paper, pen):
    picture = Image.new("L", (2000, 1600), paper)
    ImageDraw.Draw(picture).line([(600, 350), (1350, 350), (1350, 1300)], fill=pen, width=4)
    expected = np.zeros((20, 20), dtype=bool)
    expected[5, 6:14] = expected[5:15, 13] = True  # cells of 100 pixels, under two rows of margin
    assert (read_digit(lit(picture, lighting)) == expected).all()


def test_a_marker_stroke_in_a_photo_keeps_its_width():
    assert (read_digit(lit(drawing(HOOK, 40, zoom=30), "slope")) == HOOK).all()


def test_the_table_round_a_sheet_is_not_ink():
    picture = drawing(HOOK, 20, 240, zoom=30)
    ImageDraw.Draw(picture).rectangle((0, 0, 599, 599), outline=30, width=50)
    assert (read_digit(saved(picture)) == HOOK).all()


@pytest.mark.parametrize("lighting", ["slope", "vignette", "shadow", "arm"])
def test_a_photo_of_blank_paper_has_no_ink(lighting):
    assert not read_digit(lit(Image.new("L", (800, 600), 255), lighting)).any()


@pytest.mark.parametrize("colour", ["white", "black", (0, 0, 0, 0)])
@pytest.mark.parametrize("size", [(1, 1), (20, 20), (3000, 2)])
def test_a_blank_picture_has_no_ink(colour, size):
    assert read_digit(saved(Image.new("RGBA", size, colour))).tolist() == [[False] * 20] * 20


def test_paths_and_files_read_alike_and_twice(tmp_path):
    path = tmp_path / "七.png"
    drawing(HOOK).save(path)
    with path.open("rb") as file:
        assert all((read_digit(source) == HOOK).all() for source in (path, str(path), file, file))


def test_a_photo_is_its_middle_square_on_white():
    picture = Image.new("RGBA", (90, 30), "red")
    picture.paste((0, 0, 0, 0), (20, 0, 70, 30))
    photo = read_photo(saved(picture), 16)
    assert (photo.shape, photo.min()) == ((16, 16, 3), 255)


def test_a_fifty_megapixel_jpeg_is_read_but_not_a_progressive_one_of_twenty():
    assert read_picture(saved(Image.new("L", (8160, 6120)), "JPEG"), 1000).size == (1000, 750)
    assert "5,000 × 4,000" in refusal(saved(Image.new("L", (5000, 4000)), "JPEG", progressive=True))


@pytest.mark.parametrize("side", [4001, 10_000, 60_000])
def test_a_small_file_that_unpacks_to_something_huge_is_refused(side):
    data = saved(drawing(BAR)).getvalue()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    assert "megapixels" in refusal(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_each_refusal_names_its_cause(tmp_path):
    photo = (DATA / "photos" / "dog_golden.jpg").read_bytes()
    assert "HEIC" in refusal(b"\0\0\0\x18ftypheic" + bytes(40))
    assert "JPEG, PNG" in refusal(b"%PDF-1.7")
    assert "empty" in refusal(io.BytesIO())
    assert "cut short" in refusal(photo[:5000])
    assert "25 MB" in refusal(photo + bytes(MAX_MEGABYTES * 2**20))
    assert all("cannot be opened" in refusal(source) for source in (tmp_path / "no.png", 7, io.StringIO("7")))


def test_a_loop_across_the_edge_of_a_shadow_is_not_read_inside_out():
    picture = Image.new("L", (600, 600), 255)
    ImageDraw.Draw(picture).ellipse((150, 90, 450, 510), outline=50, width=70)
    ink = read_digit(lit(picture, "shadow"))
    assert (ink[10, 5], ink[10, 10], ink[10, 14]) == (True, False, True)
