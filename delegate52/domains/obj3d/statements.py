"""The statements of OBJ and MTL, by their keywords."""

VERTICES = {
    "v": ("vertex", ("x", "y", "z")),
    "vt": ("texture vertex", ("u", "v", "w")),
    "vn": ("normal", ("x", "y", "z")),
}
"""The kind of record, and the names of its coordinates."""
REFERENCES = {"v": "corner", "vt": "texture", "vn": "normal"}
"""What an element calls its link to each, in the order of `1/2/3`."""
ELEMENTS = {"f": "face", "l": "line", "p": "point"}
STATES = {"o": "object", "g": "group", "usemtl": "material", "s": "smoothing"}
"""Statements that hold for the elements after them, each of which gets it as a field."""
UNSET = {"o": "", "g": "default", "usemtl": "(null)", "s": "off"}

_OTHERS = (
    "mtllib vp cstype deg bmat step curv curv2 surf parm trim hole scrv sp end con mg bevel "
    "c_interp d_interp lod maplib usemap shadow_obj trace_obj ctech stech call csh"
)
OTHERS = frozenset(_OTHERS.split())
_PROPERTIES = "Ka Kd Ks Ke Kt Tf Tr Ns Ni Pr Pm Ps Pc Pcr"
PROPERTIES = {name.lower(): name for base in _PROPERTIES.split() for name in (base, f"map_{base}")}
"""Of materials: the usual case of those whose usual case is not lower."""

COPY = "copy"
"""Tells vertices at one place apart, so that a face that turns to the other is seen."""
EXTRA = "more values"
"""A vertex's weight or colour."""
