<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <collision><geometry><box size="0.524 1.284 1.06"/></geometry></collision>
  </link>
  <link name="probe_slide">
    <visual><geometry><mesh filename="package://cell_b/probe_slide.stl"/></geometry></visual>
  </link>
  <link name="seam_scanner">
    <visual><geometry><mesh filename="package://cell_b/seam_scanner.stl"/></geometry></visual>
  </link>
  <link name="vise_jaw">
    <collision><geometry><box size="0.308 0.364 0.366"/></geometry></collision>
  </link>
  <link name="locating_pin">
    <collision><geometry><box size="0.376 0.129 0.314"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <collision><geometry><box size="0.26 0.206 0.314"/></geometry></collision>
  </link>
  <link name="torch_boom">
    <visual><geometry><mesh filename="package://cell_b/torch_boom.stl"/></geometry></visual>
  </link>
  <link name="torch_wrist">
    <visual><geometry><mesh filename="package://cell_b/torch_wrist.stl"/></geometry></visual>
  </link>
  <link name="torch">
    <visual><geometry><mesh filename="package://cell_b/torch.stl"/></geometry></visual>
  </link>
  <link name="guard_door">
    <visual><geometry><mesh filename="package://cell_b/guard_door.stl"/></geometry></visual>
  </link>
  <link name="interlock_bolt">
    <visual><geometry><mesh filename="package://cell_b/interlock_bolt.stl"/></geometry></visual>
  </link>
  <link name="camera_swivel">
    <visual><geometry><mesh filename="package://cell_b/camera_swivel.stl"/></geometry></visual>
  </link>
  <link name="gauge_tip">
    <collision><geometry><box size="0.199 0.239 0.333"/></geometry></collision>
  </link>
  <link name="turntable">
    <inertial><mass value="16.377"/><inertia ixx="0.105" iyy="0.24" izz="0.198" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/turntable.stl"/></geometry></visual>
  </link>
  <link name="part_clamp">
    <visual><geometry><mesh filename="package://cell_b/part_clamp.stl"/></geometry></visual>
  </link>
  <link name="wire_spool">
    <visual><geometry><mesh filename="package://cell_b/wire_spool.stl"/></geometry></visual>
  </link>
  <link name="wire_feeder">
    <collision><geometry><box size="0.24 0.391 0.21"/></geometry></collision>
  </link>
  <link name="fence_gate">
    <visual><geometry><mesh filename="package://cell_b/fence_gate.stl"/></geometry></visual>
  </link>
  <link name="turntable_2">
    <collision><geometry><box size="0.323 0.321 0.25"/></geometry></collision>
  </link>
  <link name="part_clamp_2">
    <inertial><mass value="11.699"/><inertia ixx="0.0655" iyy="0.0815" izz="0.05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/part_clamp_2.stl"/></geometry></visual>
  </link>
  <link name="wire_spool_2">
    <visual><geometry><mesh filename="package://cell_b/wire_spool_2.stl"/></geometry></visual>
  </link>
  <link name="wire_feeder_2">
    <collision><geometry><box size="0.377 0.266 0.248"/></geometry></collision>
  </link>
  <link name="probe_slide_2">
    <collision><geometry><box size="0.152 0.316 0.247"/></geometry></collision>
  </link>
  <link name="seam_scanner_2">
    <collision><geometry><box size="0.161 0.259 0.309"/></geometry></collision>
  </link>
  <!-- Spool valve weeps oil when cold -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="-0.261 -0.481 0.426"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.187" effort="321" velocity="0.25"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="-0.349 0.787 0.172"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.45" upper="1.15" effort="13" velocity="0.7"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="vise_jaw"/>
    <origin xyz="-0.367 -0.727 -0.317"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.056" effort="751" velocity="0.39"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="locating_pin_joint" type="prismatic">
    <parent link="vise_jaw"/>
    <child link="locating_pin"/>
    <origin xyz="0.031 0.657 0.354"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.170" effort="688" velocity="0.25"/>
  </joint>
  <!-- Stepper, 2.9 A a phase -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="-0.592 -0.067 0.005"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.192" effort="120" velocity="0.16"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="torch_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom"/>
    <origin xyz="-0.088 -0.247 0.684"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.72" upper="0.51" effort="168" velocity="2.2"/>
  </joint>
  <!-- Brushless, 102:1 gearing -->
  <joint name="torch_wrist_joint" type="revolute">
    <parent link="torch_boom"/>
    <child link="torch_wrist"/>
    <origin xyz="-0.821 -0.637 -0.7"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.52" upper="1.42" effort="121" velocity="1.2"/>
  </joint>
  <!-- 6 M3 bolts -->
  <joint name="torch_joint" type="fixed">
    <parent link="torch_wrist"/>
    <child link="torch"/>
    <origin xyz="0.553 -0.435 0.476"/>
  </joint>
  <!-- Oil at 145 bar -->
  <joint name="guard_door_joint" type="revolute">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="0.199 -0.51 -0.026"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.55" upper="1.15" effort="27" velocity="3.3"/>
  </joint>
  <!-- Windings run hot above 9 A -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="0.748 -0.021 0.57"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.115" effort="646" velocity="0.31"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="camera_swivel_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel"/>
    <origin xyz="-0.448 0.785 -0.268"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.66" upper="2.43" effort="142" velocity="3.9"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="gauge_tip_joint" type="prismatic">
    <parent link="camera_swivel"/>
    <child link="gauge_tip"/>
    <origin xyz="-0.084 -0.428 -0.583"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.103" effort="836" velocity="0.56"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="turntable_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable"/>
    <origin xyz="-0.667 -0.312 -0.129"/>
    <axis xyz="0 1 0"/>
    <limit effort="14" velocity="6.9"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="0.829 -0.172 -0.223"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.64" upper="1.22" effort="13" velocity="0.9"/>
  </joint>
  <!-- Takes 5 l/min of ISO 46 fluid -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool"/>
    <origin xyz="-0.29 -0.414 -0.568"/>
    <axis xyz="0 1 0"/>
    <limit effort="43" velocity="21.0"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="wire_feeder_joint" type="prismatic">
    <parent link="wire_spool"/>
    <child link="wire_feeder"/>
    <origin xyz="-0.763 -0.587 0.561"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.150" effort="201" velocity="0.58"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="0.63 0.815 0.701"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.31" upper="2.50" effort="85" velocity="3.2"/>
  </joint>
  <!-- Oil at 209 bar -->
  <joint name="turntable_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable_2"/>
    <origin xyz="-0.348 -0.48 0.738"/>
    <axis xyz="0 -1 0"/>
    <limit effort="57" velocity="4.6"/>
  </joint>
  <!-- Takes 3 l/min of ISO 46 fluid -->
  <joint name="part_clamp_2_joint" type="revolute">
    <parent link="turntable_2"/>
    <child link="part_clamp_2"/>
    <origin xyz="-0.074 0.339 -0.765"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.07" upper="0.82" effort="80" velocity="0.6"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="wire_spool_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool_2"/>
    <origin xyz="-0.075 0.322 0.513"/>
    <axis xyz="0 1 0"/>
    <limit effort="32" velocity="10.2"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="wire_feeder_2_joint" type="prismatic">
    <parent link="wire_spool_2"/>
    <child link="wire_feeder_2"/>
    <origin xyz="-0.069 -0.214 -0.258"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.028" effort="281" velocity="0.10"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="probe_slide_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide_2"/>
    <origin xyz="0.173 -0.463 -0.126"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.023" effort="521" velocity="0.52"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="seam_scanner_2_joint" type="revolute">
    <parent link="probe_slide_2"/>
    <child link="seam_scanner_2"/>
    <origin xyz="0.57 -0.766 -0.749"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.70" upper="1.28" effort="144" velocity="1.1"/>
  </joint>
</robot>
