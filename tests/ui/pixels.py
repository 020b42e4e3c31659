"""Pictures as numbers."""

import numpy as np
from PySide6.QtGui import QImage, QPainter


def greys(image):
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    rows = np.array(grey.constBits(), dtype=int).reshape(grey.height(), -1)
    return rows[:, : grey.width()]


def painted(size, ground, paint):
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(ground)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    return image
