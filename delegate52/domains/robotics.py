"""Robot descriptions in URDF, as the ROS specification of its XML describes them."""

from delegate52.documents.model import Record
from delegate52.domains.shapes.xml_tree import Vocabulary, XmlDomain, in_tags
from delegate52.domains.shapes.xml_tree.spellings import numbers

_NUMBERS = (
    "xyz rpy rgba size scale radius length ixx ixy ixz iyy iyz izz lower upper effort velocity "
    "damping friction multiplier offset rising falling soft_lower_limit soft_upper_limit "
    "k_position k_velocity mechanicalReduction"
)


def _unless_empty(record: Record) -> Record | None:
    return record if record.fields or record.children else None


class Robotics(XmlDomain):
    name = "robotics"
    vocabulary = Vocabulary(
        prefixes={"http://www.ros.org/wiki/xacro": "xacro"},
        layouts={"transmission": "type", "actuator": "hardwareInterface* mechanicalReduction"},
        spellings=dict.fromkeys([*_NUMBERS.split(), "mass value"], numbers),
        defaults={
            "origin": {"xyz": "0 0 0", "rpy": "0 0 0"},
            "mesh": {"scale": "1 1 1"},
            "mimic": {"multiplier": "1", "offset": "0"},
        },
        refine={"origin": _unless_empty},
    )

    def respellings(self, text: str) -> dict[str, str]:
        return {
            "zeros with a decimal point": in_tags(text, r'(xyz|rpy)="0 ', r'\1="0.0  '),
            "no rotation of zero": in_tags(text, r'(<origin[^<>]*) rpy="0 0 0"', r"\1"),
        }


DOMAIN = Robotics()
