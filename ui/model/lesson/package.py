"""A lesson as a SCORM 1.2 package: a zip of one page, and a manifest that names it."""

import re
from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="evil-hangman-{id}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="lesson" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"""
NOT_IN_XML = "[\0-\x1f\ud800-\udfff\ufffe\uffff]"


def scorm_package(page: bytes, lesson_id: str, title: str) -> bytes:
    """The zip to upload to a course."""
    manifest = MANIFEST.format(id=lesson_id, title=escape(re.sub(NOT_IN_XML, " ", title)))
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as package:
        package.writestr("imsmanifest.xml", manifest)
        package.writestr("index.html", page)
    return buffer.getvalue()
