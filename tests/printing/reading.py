"""Reading PDFs back, with libraries other than the one that wrote them."""

from io import BytesIO

import pdfplumber
import pypdfium2

from sandlot.pdf.document import document


def texts(source):
    """The text of each page, with single spaces."""
    with pypdfium2.PdfDocument(source) as file:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in file]


def image(source, page=0, scale=1):
    with pypdfium2.PdfDocument(source) as file:
        return file[page].render(scale=scale).to_pil().convert("RGB")


def parsed(pages):
    """Pages of art, written as a PDF and opened again as shapes and letters."""
    return pdfplumber.open(BytesIO(document(pages, "A test"))).pages
