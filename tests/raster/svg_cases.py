"""Small SVG documents, one for each kind of feature, that must look as resvg draws them."""

import io
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image

from gpuprobe.workloads.raster.glyphs import bundled_fonts
from gpuprobe.workloads.raster.scenes import load_scene

HEAD = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
STOPS = """<stop stop-color="gold"/><stop offset=".6" stop-color="teal" stop-opacity=".5"/>
<stop offset="1" stop-color="gold"/>"""
BOX = 'x="10" y="10" width="80" height="80"'
ZIGZAG = 'd="M15 80L35 25 55 75 85 30"'
STAR = 'd="M50 5L78 90 6 37H94L22 90Z"'
ARROW = '<path d="M0-2L5 0 0 2Z" fill="context-stroke"/>'


def document(body, root='viewBox="0 0 100 100"'):
    return f"<svg {HEAD} {root}>{body}</svg>"


def load(content, file=Path("case.svg")):
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_scene(file, Path())


def resvg(text, width):
    """The oracle's picture: drawn at 4x, put over white and box-filtered down."""
    png = resvg_py.svg_to_bytes(
        text, width=4 * width, dpi=96, font_dirs=[str(bundled_fonts())], serif_family="DejaVu Serif"
    )
    image = Image.open(io.BytesIO(png))
    return np.asarray(
        Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).reduce(4)
    )


BODIES = {
    "fill rules": f'<path {STAR} fill-rule="evenodd"/><path {STAR} fill="red" opacity=".4"/>',
    "curves": '<path d="M10 90Q50-40 90 90C60 20 40 20 10 90Z" fill="teal"/>',
    "smooth curve after an arc": '<path d="M10 50a20 30 0 0 1 40 0s30 60 40-30z"/>',
    "joins and caps": f"""<g fill="none" stroke="navy" stroke-width="9" stroke-opacity=".5">
        <path {ZIGZAG} stroke-linecap="square"/>
        <path {ZIGZAG} stroke-linejoin="round" stroke-linecap="round" transform="rotate(90 50 50)"/>
        <path {ZIGZAG} stroke-miterlimit="2" transform="rotate(180 50 50)"/></g>""",
    "skewed stroke": """<circle cx="20" cy="50" r="15" fill="none" stroke="red" stroke-width="12"
        transform="matrix(2 .3 .2 1 0 0)"/>""",
    "pen wider than its curve": """<ellipse cx="50" cy="50" rx="12" ry="8" fill="none" stroke="red"
        stroke-width="60"/>""",
    "dots": """<g stroke="red" stroke-width="30"><path d="M25 25Z" stroke-linecap="round"/>
        <path d="M70 70L70 70" stroke-linecap="square"/></g>""",
    "dashes": f"""<g fill="none" stroke="green" stroke-width="8">
        <rect {BOX} stroke-dasharray="30 9 5" stroke-dashoffset="-70"/>
        <circle cx="50" cy="50" r="22" stroke-dasharray="0 17 6 17" stroke-linecap="round"/></g>""",
    "linear gradient": f"""<linearGradient id="g" x2=".3" y2=".2" spreadMethod="reflect"
        gradientTransform="skewX(20)">{STOPS}</linearGradient>
        <path d="M10 90C0-20 120-20 90 70Z" fill="url('#g')" fill-opacity=".8"/>""",
    "radial gradient": f"""<radialGradient id="a" fr="15%" fx=".4">{STOPS}</radialGradient>
        <radialGradient id="g" href="#a" r=".3" spreadMethod="repeat"/>
        <rect {BOX} fill="url(#g)"/>""",
    "focus outside": f"""<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="60" r="20"
        fx="20" fr="4">{STOPS}</radialGradient><rect {BOX} fill="url(#g)" fill-opacity=".3"/>""",
    "group opacity": f'<g opacity=".5"><rect {BOX}/><path {STAR} fill="red"/></g>',
    "isolation": f"""<rect {BOX} fill="teal"/><g style="isolation:isolate">
        <path {STAR} fill="orange" style="mix-blend-mode:difference"/></g>""",
    "clip of mixed children": f"""<path id="s" {STAR} fill="none" clip-rule="evenodd"/>
        <clipPath id="c" transform="scale(.8)"><use xlink:href="#s" x="20"/>
        <circle r="25" transform="translate(30 90)"/><rect {BOX} visibility="hidden"/></clipPath>
        <rect width="100" height="100" clip-path="url(#c)"/>""",
    "clips on clips": f"""<clipPath id="a" clipPathUnits="objectBoundingBox" transform="rotate(9)">
        <circle cx=".5" cy=".5" r=".45"/></clipPath><clipPath id="b"><path {STAR}/></clipPath>
        <clipPath id="c" clip-path="url(#a)"><rect {BOX} clip-path="url(#b)"/>
        <rect width="40" height="90"/></clipPath><g clip-path="url(#c)"><rect {BOX}/></g>""",
    "a chain of clips": "".join(
        f"""<clipPath id="c{n}" {f'clip-path="url(#c{n - 1})"' * (n > 0)}>
        <rect {BOX} transform="rotate({18 * n} 50 50)"/></clipPath>"""
        for n in range(5)
    )
    + '<rect width="100" height="100" clip-path="url(#c4)"/>',
    "empty clip": f'<clipPath id="c"/><rect {BOX} clip-path="url(#c)"/><circle r="30"/>',
    "text as a clip": f"""<clipPath id="c"><text x="5" y="70" font-size="60"
        font-family="DejaVu Sans">a<tspan dy="9">b</tspan>c</text></clipPath>
        <rect {BOX} clip-path="url(#c)"/>""",
    "text": """<text x="50" y="45" text-anchor="middle" style='font: bold 24px "DejaVu Sans"'
        >Grüße</text><text x="5" y="85" font-family="Not Installed" font-size="30">Text</text>""",
    "text on a path": """<path id="p" d="M10 80C30 20 60 20 90 80" fill="none"/>
        <text font-family="DejaVu Sans" font-size="20"><textPath href="#p">curved</textPath>
        </text>""",
    "alpha mask and clip": f"""<mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse"
        {BOX}><path {STAR} fill="#d9d9d9" fill-opacity=".7"/></mask><clipPath id="c">
        <circle cx="40" cy="50" r="35"/></clipPath>
        <rect {BOX} mask="url(#m)" clip-path="url(#c)"/>""",
    "black and white mask": f"""<mask id="m" fill="black"><rect {BOX} fill="white"/><path {STAR}/>
        </mask><path {STAR} stroke="red" stroke-width="14" mask="url(#m)"/>""",
    "gradient mask": f"""<linearGradient id="g">{STOPS}</linearGradient><mask id="m"
        maskContentUnits="objectBoundingBox"><rect width="1" height=".7" fill="url(#g)"/></mask>
        <rect {BOX} mask="url(#m)"/>""",
    "pattern": f"""<pattern id="p" x=".1" width=".5" height=".25" viewBox="0 0 4 2"
        patternTransform="rotate(20)"><rect width="4" height="1" fill="teal"/>
        <circle cx="1" cy="1" r=".8" fill="red"/></pattern><rect {BOX} fill="url(#p)"/>""",
    "shapes cut by their tile": f"""<pattern id="p" width=".25" height=".25"><circle r="12"/>
        <path d="M-9 30L30-9" stroke="red" stroke-width="5"/><path {STAR} fill-rule="evenodd"
        fill="teal" transform="scale(.3)"/></pattern><rect {BOX} fill="url(#p)"/>""",
    "layers in a pattern": f"""<linearGradient id="g">{STOPS}</linearGradient><clipPath id="c">
        <circle r="30"/><circle cx="30" r="20"/></clipPath><pattern id="p" width=".5" height=".5">
        <rect width="50" height="25" fill="url(#g)" clip-path="url(#c)"/></pattern>
        <rect {BOX} fill="url(#p)"/>""",
    "clipped miters": f"""<g fill="none" stroke="navy" stroke-width="14" stroke-miterlimit="1.5"
        stroke-linejoin="miter-clip"><path {ZIGZAG}/>
        <path {ZIGZAG} stroke-linejoin="miter" transform="rotate(90 50 50)"/></g>""",
    "text hinted for speed": """<text y="20" font-size="20" font-family="DejaVu Sans" fill="none"
        stroke="red" text-rendering="optimizeSpeed" transform="scale(4)">Ab</text>""",
    "symbol": f"""<symbol id="s" viewBox="20 20 60 60" opacity=".5"><path {STAR}/></symbol>
        <use href="#s" x="10" width="50" height="70" transform="rotate(10)" opacity=".8"/>""",
    "symbol without a size": f"""<symbol id="s" overflow="visible"><path {STAR}/></symbol>
        <use href="#s" x="30" y="10" transform="scale(.6)" opacity=".5"/>""",
    "clipped use": f"""<clipPath id="c"><circle cx="30" cy="30" r="30"/></clipPath><defs>
        <rect id="r" {BOX} fill="red"/></defs><use href="#r" x="40" clip-path="url(#c)"/>""",
    "nested viewport": f"""<svg x="10" width="40" height="60" viewBox="0 0 80 80" opacity=".5"
        transform="scale(1.5)"><path {STAR}/></svg>""",
    "switch": f"""<switch><foreignObject requiredExtensions="x"><p/></foreignObject>
        <rect {BOX} systemLanguage="fr"/><path {STAR}/><rect {BOX}/></switch>""",
    "visibility": f"""<g visibility="hidden"><rect {BOX}/><path {STAR} visibility="visible"/></g>
        <rect {BOX} style="display:none"/>""",
    "markers": f"""<marker id="m" orient="auto-start-reverse" overflow="visible">{ARROW}</marker>
        <g style="marker:url(#m)" fill="none" stroke-width="3"><path {ZIGZAG} stroke="red"/>
        <path d="M25 10H70" stroke="blue"/></g>""",
    "clipped markers": f"""<marker id="m" viewBox="20 20 60 60" refX="50" refY="50" orient="30"
        markerWidth="25" markerHeight="25"><path {STAR}/></marker>
        <path {ZIGZAG} fill="none" marker-mid="url(#m)"/>""",
    "paint order": f"""<marker id="m" overflow="visible"><circle r="2" fill="blue"/></marker>
        <path {ZIGZAG} fill="gold" stroke="red" stroke-width="8" marker-mid="url(#m)"
        paint-order="stroke markers"/><path d="M9 9H40V30Z" stroke="red" stroke-width="8"
        paint-order="stroke"/>""",
    "style sheets": f"""<style>/* c */ rect {{fill: red}} g > .a {{fill: green !important}}
        #r {{stroke: blue; stroke-width: 9}}</style>
        <g><rect id="r" class="b a" {BOX} style="fill: black"/></g>""",
    "current colour": f'<g fill="currentColor" color="red"><rect {BOX} color="green"/></g>',
    "transform origin": """<rect width="50" height="30" transform="rotate(40)"
        style="transform-origin: center 20px"/>""",
    "href before xlink": f"""<defs><rect id="a" {BOX}/><path id="b" {STAR}/><circle id="b" r="50"/>
        </defs><use xlink:href="#a" href="#b"/>""",
    "units": '<rect x="1mm" y="10%" width="0.5in" height="3em" rx="6pt"/>',
}
ROOTS = {
    "width alone": 'width="120pt" viewBox="10 10 80 40"',
    "meet": 'width="100" height="60" viewBox="0 0 50 100" preserveAspectRatio="xMaxYMid"',
    "slice": 'width="100" height="60" viewBox="0 0 100 100" preserveAspectRatio="xMinYMax slice"',
    "stretched": 'width="100" height="60" viewBox="0 0 100 100" preserveAspectRatio="none"',
    "background": 'viewBox="0 0 100 100" style="background-color: #0000ff80"',
    "root opacity": 'viewBox="0 0 100 100" opacity=".5"',
    "root transform": 'viewBox="0 0 100 100" transform="translate(20)"',
}
CASES = {name: document(body) for name, body in BODIES.items()}
CASES |= {name: document(f"<path {STAR}/>", root) for name, root in ROOTS.items()}
