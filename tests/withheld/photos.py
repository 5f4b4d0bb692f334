"""Pictures with a secret in each place where their format keeps camera data."""

import io
import random

from PIL import Image, ImageCms, PngImagePlugin

ORIENTATION, GPS = 0x0112, 0x8825
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def photo(kind, secret, orientation=1, size=(96, 64), seed=0, **options):
    pixels = random.Random(seed).randbytes(size[0] * size[1] * 3)
    picture, output = Image.frombytes("RGB", size, pixels), io.BytesIO()
    exif = Image.Exif()
    exif[ORIENTATION], exif[0x013B] = orientation, secret
    exif.get_ifd(GPS).update({1: "N", 2: (51.0, 30.0, 26.0), 18: secret})
    exif.get_ifd(0x8769)[0xA430] = secret
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", secret)
    text.add_text("Comment", secret * 9, zip=True)
    text.add_itxt("XML:com.adobe.xmp", secret, zip=True)
    xmp = f'<x:xmpmeta xmlns:x="adobe:ns:meta/">{secret}</x:xmpmeta>'.encode()
    everywhere = {"exif": exif.tobytes(), "xmp": xmp, "comment": secret, "pnginfo": text}
    picture.save(output, kind, icc_profile=PROFILE, **everywhere, **options)
    data = output.getvalue()
    if kind == "JPEG":
        iptc = b"Photoshop 3.0\0" + secret.encode()
        data = data[:2] + b"\xff\xed" + (len(iptc) + 2).to_bytes(2) + iptc + data[2:]
    # Phones add previews and films after a picture's end.
    return data if kind == "AVIF" else data + secret.encode()
