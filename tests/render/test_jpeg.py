"""Encoding a picture."""

from io import BytesIO

from PIL import Image

from render.paint import jpeg

PICTURE = Image.radial_gradient("L").convert("RGB")


def test_a_picture_needs_no_temporary_folder(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    assert Image.open(BytesIO(jpeg.encode(PICTURE, jpeg.FINE))).size == PICTURE.size


def test_a_system_without_descriptors_for_memory_gets_the_same_picture(monkeypatch):
    usual = jpeg.encode(PICTURE, jpeg.FINE)
    monkeypatch.delattr("os.memfd_create", raising=False)
    assert jpeg.encode(PICTURE, jpeg.FINE) == usual
