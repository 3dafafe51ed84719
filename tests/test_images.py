import numpy as np
import pytest
from PIL import Image, ImageOps

from mmdet_smallobj.datasets.image_headers import read_header
from mmdet_smallobj.edge.images import read_image

RGB = np.random.default_rng(0).integers(0, 256, (6, 10, 3), np.uint8).repeat(8, 0).repeat(8, 1)


def assert_reads_as(path, rgb, tolerance=0):
    image = read_image(path)
    assert image.dtype == np.uint8 and read_header(path).size_wh == image.shape[1::-1]
    assert abs(image[..., ::-1].astype(int) - rgb).mean() <= tolerance


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("suffix", ["JPG", "png", "tif", "webp"])
def test_exif_rotation_agrees_with_pillow(tmp_path, orientation, suffix):
    exif = Image.Exif()
    exif[0x0112] = orientation
    path = tmp_path / f"图 é.{suffix}"
    source = Image.fromarray(RGB)
    source.save(path, exif=exif, quality=98) if suffix != "tif" else source.save(path, exif=exif)
    source.getexif()[0x0112] = orientation
    assert_reads_as(path, np.asarray(ImageOps.exif_transpose(source)), tolerance=9)


@pytest.mark.parametrize("mode", ["L", "P", "RGBA", "LA", "1"])
def test_grey_palette_and_alpha(tmp_path, mode):
    image = Image.fromarray(RGB).convert(mode)
    image.save(tmp_path / "a.png")
    assert_reads_as(tmp_path / "a.png", np.asarray(image.convert("RGB")))


@pytest.mark.parametrize("white", [65535, 4095])
@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_deep_images_keep_their_brightness(tmp_path, white, suffix):
    Image.fromarray((RGB[..., 0] * (white / 255)).round().astype(np.uint16)).save(
        tmp_path / f"a.{suffix}"
    )
    assert_reads_as(tmp_path / f"a.{suffix}", RGB[..., :1])


def test_mpo_gives_its_first_picture(tmp_path):
    second = [Image.new("RGB", (8, 8))]
    Image.fromarray(RGB).save(
        tmp_path / "a.JPG", "MPO", save_all=True, append_images=second, quality=98
    )
    assert_reads_as(tmp_path / "a.JPG", RGB, tolerance=9)
