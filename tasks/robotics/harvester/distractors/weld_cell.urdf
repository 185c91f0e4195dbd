<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <collision><geometry><box size="1.368 1.272 0.82"/></geometry></collision>
  </link>
  <link name="probe_slide">
    <collision><geometry><box size="0.285 0.253 0.174"/></geometry></collision>
  </link>
  <link name="seam_scanner">
    <inertial><mass value="26.325"/><inertia ixx="0.48" iyy="0.643" izz="0.378" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.351 0.222 0.412"/></geometry></collision>
  </link>
  <link name="turntable">
    <collision><geometry><box size="0.411 0.129 0.153"/></geometry></collision>
  </link>
  <link name="part_clamp">
    <collision><geometry><box size="0.202 0.124 0.315"/></geometry></collision>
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
    <collision><geometry><box size="0.356 0.357 0.351"/></geometry></collision>
  </link>
  <link name="vise_jaw">
    <collision><geometry><box size="0.389 0.406 0.128"/></geometry></collision>
  </link>
  <link name="locating_pin">
    <visual><geometry><mesh filename="package://cell_b/locating_pin.stl"/></geometry></visual>
  </link>
  <link name="glare_screen">
    <visual><geometry><mesh filename="package://cell_b/glare_screen.stl"/></geometry></visual>
  </link>
  <link name="camera_swivel">
    <collision><geometry><box size="0.379 0.197 0.306"/></geometry></collision>
  </link>
  <link name="gauge_tip">
    <visual><geometry><mesh filename="package://cell_b/gauge_tip.stl"/></geometry></visual>
  </link>
  <link name="wire_spool">
    <visual><geometry><mesh filename="package://cell_b/wire_spool.stl"/></geometry></visual>
  </link>
  <link name="wire_feeder">
    <visual><geometry><mesh filename="package://cell_b/wire_feeder.stl"/></geometry></visual>
  </link>
  <link name="wire_spool_2">
    <visual><geometry><mesh filename="package://cell_b/wire_spool_2.stl"/></geometry></visual>
  </link>
  <link name="wire_feeder_2">
    <visual><geometry><mesh filename="package://cell_b/wire_feeder_2.stl"/></geometry></visual>
  </link>
  <link name="camera_swivel_2">
    <collision><geometry><box size="0.338 0.381 0.139"/></geometry></collision>
  </link>
  <link name="gauge_tip_2">
    <visual><geometry><mesh filename="package://cell_b/gauge_tip_2.stl"/></geometry></visual>
  </link>
  <link name="turntable_2">
    <collision><geometry><box size="0.28 0.365 0.34"/></geometry></collision>
  </link>
  <link name="part_clamp_2">
    <visual><geometry><mesh filename="package://cell_b/part_clamp_2.stl"/></geometry></visual>
  </link>
  <link name="fence_gate">
    <visual><geometry><mesh filename="package://cell_b/fence_gate.stl"/></geometry></visual>
  </link>
  <!-- Oil at 157 bar -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="0.219 -0.085 -0.434"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.239" effort="192" velocity="0.32"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="-0.038 -0.043 0.298"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.45" upper="2.13" effort="74" velocity="0.9"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="turntable_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable"/>
    <origin xyz="-0.158 0.192 -0.772"/>
    <axis xyz="0 0 1"/>
    <limit effort="87" velocity="12.6"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="-0.678 0.052 0.175"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.37" upper="1.36" effort="165" velocity="0.5"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="torch_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom"/>
    <origin xyz="-0.113 0.795 -0.172"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.17" upper="0.66" effort="119" velocity="0.9"/>
  </joint>
  <!-- Stepper, 3.0 A a phase -->
  <joint name="torch_wrist_joint" type="revolute">
    <parent link="torch_boom"/>
    <child link="torch_wrist"/>
    <origin xyz="0.521 0.694 0.211"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.85" upper="2.00" effort="92" velocity="3.1"/>
  </joint>
  <!-- Offset measured by Lucía Whitlock -->
  <joint name="torch_joint" type="fixed">
    <parent link="torch_wrist"/>
    <child link="torch"/>
    <origin xyz="0.395 -0.797 -0.024"/>
  </joint>
  <!-- Brushless, 44:1 gearing -->
  <joint name="guard_door_joint" type="revolute">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="0.228 0.46 -0.475"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.54" upper="1.99" effort="101" velocity="1.9"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="0.585 0.316 -0.114"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.186" effort="849" velocity="0.12"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="vise_jaw"/>
    <origin xyz="0.541 0.147 0.827"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.098" effort="610" velocity="0.52"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="locating_pin_joint" type="prismatic">
    <parent link="vise_jaw"/>
    <child link="locating_pin"/>
    <origin xyz="0.749 0.049 0.239"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.263" effort="450" velocity="0.24"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="0.235 -0.434 -0.784"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.182" effort="432" velocity="0.54"/>
  </joint>
  <!-- Oil at 144 bar -->
  <joint name="camera_swivel_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel"/>
    <origin xyz="-0.357 -0.483 0.14"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.85" upper="1.31" effort="155" velocity="1.0"/>
  </joint>
  <!-- Windings run hot above 6 A -->
  <joint name="gauge_tip_joint" type="prismatic">
    <parent link="camera_swivel"/>
    <child link="gauge_tip"/>
    <origin xyz="-0.785 -0.028 0.4"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.258" effort="678" velocity="0.54"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool"/>
    <origin xyz="-0.561 0.801 0.107"/>
    <axis xyz="0 1 0"/>
    <limit effort="9" velocity="19.9"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="wire_feeder_joint" type="prismatic">
    <parent link="wire_spool"/>
    <child link="wire_feeder"/>
    <origin xyz="-0.023 0.301 -0.271"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.065" effort="507" velocity="0.09"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="wire_spool_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool_2"/>
    <origin xyz="-0.789 -0.316 0.364"/>
    <axis xyz="0 0 1"/>
    <limit effort="11" velocity="18.9"/>
  </joint>
  <!-- Air at 4 bar -->
  <joint name="wire_feeder_2_joint" type="prismatic">
    <parent link="wire_spool_2"/>
    <child link="wire_feeder_2"/>
    <origin xyz="-0.059 -0.539 -0.343"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.129" effort="605" velocity="0.07"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="camera_swivel_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel_2"/>
    <origin xyz="0.775 0.035 0.06"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.42" upper="2.71" effort="170" velocity="2.7"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="gauge_tip_2_joint" type="prismatic">
    <parent link="camera_swivel_2"/>
    <child link="gauge_tip_2"/>
    <origin xyz="-0.754 0.089 0.833"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.064" effort="842" velocity="0.39"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="turntable_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable_2"/>
    <origin xyz="-0.008 -0.421 0.293"/>
    <axis xyz="0 1 0"/>
    <limit effort="33" velocity="17.1"/>
  </joint>
  <!-- Brushless, 159:1 gearing -->
  <joint name="part_clamp_2_joint" type="revolute">
    <parent link="turntable_2"/>
    <child link="part_clamp_2"/>
    <origin xyz="-0.835 -0.633 0.488"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.83" upper="0.87" effort="85" velocity="2.9"/>
  </joint>
  <!-- Takes 7 l/min of ISO 46 fluid -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="0.62 0.039 0.214"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.90" upper="2.79" effort="84" velocity="0.5"/>
  </joint>
</robot>
