<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <visual><geometry><mesh filename="package://cell_b/base_link.stl"/></geometry></visual>
  </link>
  <link name="probe_slide">
    <inertial><mass value="36.004"/><inertia ixx="0.48" iyy="0.838" izz="0.695" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/probe_slide.stl"/></geometry></visual>
  </link>
  <link name="seam_scanner">
    <collision><geometry><box size="0.275 0.367 0.189"/></geometry></collision>
  </link>
  <link name="wire_spool">
    <collision><geometry><box size="0.226 0.211 0.225"/></geometry></collision>
  </link>
  <link name="wire_feeder">
    <visual><geometry><mesh filename="package://cell_b/wire_feeder.stl"/></geometry></visual>
  </link>
  <link name="vise_jaw">
    <visual><geometry><mesh filename="package://cell_b/vise_jaw.stl"/></geometry></visual>
  </link>
  <link name="locating_pin">
    <visual><geometry><mesh filename="package://cell_b/locating_pin.stl"/></geometry></visual>
  </link>
  <link name="guard_door">
    <inertial><mass value="24.631"/><inertia ixx="0.392" iyy="0.465" izz="0.256" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.283 0.211 0.383"/></geometry></collision>
  </link>
  <link name="interlock_bolt">
    <collision><geometry><box size="0.354 0.205 0.37"/></geometry></collision>
  </link>
  <link name="turntable">
    <collision><geometry><box size="0.287 0.152 0.23"/></geometry></collision>
  </link>
  <link name="part_clamp">
    <visual><geometry><mesh filename="package://cell_b/part_clamp.stl"/></geometry></visual>
  </link>
  <link name="torch_boom">
    <collision><geometry><box size="0.202 0.297 0.128"/></geometry></collision>
  </link>
  <link name="torch_wrist">
    <visual><geometry><mesh filename="package://cell_b/torch_wrist.stl"/></geometry></visual>
  </link>
  <link name="torch">
    <collision><geometry><box size="0.396 0.139 0.287"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <visual><geometry><mesh filename="package://cell_b/glare_screen.stl"/></geometry></visual>
  </link>
  <link name="camera_swivel">
    <visual><geometry><mesh filename="package://cell_b/camera_swivel.stl"/></geometry></visual>
  </link>
  <link name="gauge_tip">
    <inertial><mass value="18.5"/><inertia ixx="0.286" iyy="0.249" izz="0.0991" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/gauge_tip.stl"/></geometry></visual>
  </link>
  <link name="vise_jaw_2">
    <inertial><mass value="17.44"/><inertia ixx="0.14" iyy="0.103" izz="0.119" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.168 0.231 0.207"/></geometry></collision>
  </link>
  <link name="locating_pin_2">
    <visual><geometry><mesh filename="package://cell_b/locating_pin_2.stl"/></geometry></visual>
  </link>
  <link name="fence_gate">
    <visual><geometry><mesh filename="package://cell_b/fence_gate.stl"/></geometry></visual>
  </link>
  <link name="camera_swivel_2">
    <visual><geometry><mesh filename="package://cell_b/camera_swivel_2.stl"/></geometry></visual>
  </link>
  <link name="gauge_tip_2">
    <collision><geometry><box size="0.35 0.151 0.167"/></geometry></collision>
  </link>
  <link name="torch_boom_2">
    <visual><geometry><mesh filename="package://cell_b/torch_boom_2.stl"/></geometry></visual>
  </link>
  <link name="torch_wrist_2">
    <visual><geometry><mesh filename="package://cell_b/torch_wrist_2.stl"/></geometry></visual>
  </link>
  <link name="torch_2">
    <visual><geometry><mesh filename="package://cell_b/torch_2.stl"/></geometry></visual>
  </link>
  <link name="guard_door_2">
    <visual><geometry><mesh filename="package://cell_b/guard_door_2.stl"/></geometry></visual>
  </link>
  <link name="interlock_bolt_2">
    <visual><geometry><mesh filename="package://cell_b/interlock_bolt_2.stl"/></geometry></visual>
  </link>
  <!-- 24 V servo with brake -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="0.5 -0.056 0.155"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.240" effort="770" velocity="0.33"/>
  </joint>
  <!-- Windings run hot above 8 A -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="0.236 0.063 0.445"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.48" upper="0.58" effort="67" velocity="3.4"/>
  </joint>
  <!-- Oil at 197 bar -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool"/>
    <origin xyz="-0.404 -0.376 -0.167"/>
    <axis xyz="0 -1 0"/>
    <limit effort="43" velocity="10.5"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="wire_feeder_joint" type="prismatic">
    <parent link="wire_spool"/>
    <child link="wire_feeder"/>
    <origin xyz="0.183 -0.465 0.145"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.054" effort="442" velocity="0.06"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="vise_jaw"/>
    <origin xyz="-0.109 -0.645 0.24"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.070" effort="259" velocity="0.38"/>
  </joint>
  <!-- Takes 7 l/min of ISO 46 fluid -->
  <joint name="locating_pin_joint" type="prismatic">
    <parent link="vise_jaw"/>
    <child link="locating_pin"/>
    <origin xyz="0.75 -0.265 -0.557"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.121" effort="190" velocity="0.12"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="guard_door_joint" type="revolute">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="-0.121 0.6 0.073"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.35" upper="1.95" effort="120" velocity="1.6"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="0.74 -0.158 0.584"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.232" effort="541" velocity="0.19"/>
  </joint>
  <!-- Brushless, 80:1 gearing -->
  <joint name="turntable_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable"/>
    <origin xyz="-0.603 -0.721 -0.298"/>
    <axis xyz="0 0 1"/>
    <limit effort="74" velocity="22.8"/>
  </joint>
  <!-- Stepper, 1.6 A a phase -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="-0.708 -0.822 -0.37"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.15" upper="1.01" effort="170" velocity="2.6"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="torch_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom"/>
    <origin xyz="0.344 -0.539 0.521"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.74" upper="0.59" effort="114" velocity="0.5"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="torch_wrist_joint" type="revolute">
    <parent link="torch_boom"/>
    <child link="torch_wrist"/>
    <origin xyz="0.749 -0.231 0.326"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.90" upper="2.79" effort="151" velocity="3.8"/>
  </joint>
  <!-- 3 M3 bolts -->
  <joint name="torch_joint" type="fixed">
    <parent link="torch_wrist"/>
    <child link="torch"/>
    <origin xyz="0.655 0.63 -0.168"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="0.451 0.747 -0.096"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.071" effort="378" velocity="0.31"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="camera_swivel_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel"/>
    <origin xyz="-0.476 -0.265 0.353"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.03" upper="1.53" effort="25" velocity="3.5"/>
  </joint>
  <!-- Oil at 160 bar -->
  <joint name="gauge_tip_joint" type="prismatic">
    <parent link="camera_swivel"/>
    <child link="gauge_tip"/>
    <origin xyz="-0.319 -0.072 0.144"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.034" effort="824" velocity="0.08"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="vise_jaw_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="vise_jaw_2"/>
    <origin xyz="-0.609 0.167 -0.519"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.180" effort="670" velocity="0.54"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="locating_pin_2_joint" type="prismatic">
    <parent link="vise_jaw_2"/>
    <child link="locating_pin_2"/>
    <origin xyz="-0.594 0.008 -0.493"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.251" effort="680" velocity="0.38"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="0.538 -0.2 -0.573"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.47" upper="0.91" effort="78" velocity="2.0"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="camera_swivel_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel_2"/>
    <origin xyz="-0.483 0.606 0.424"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.85" upper="0.80" effort="79" velocity="1.7"/>
  </joint>
  <!-- Stepper, 1.6 A a phase -->
  <joint name="gauge_tip_2_joint" type="prismatic">
    <parent link="camera_swivel_2"/>
    <child link="gauge_tip_2"/>
    <origin xyz="-0.7 -0.329 0.801"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.094" effort="543" velocity="0.46"/>
  </joint>
  <!-- Windings run hot above 9 A -->
  <joint name="torch_boom_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom_2"/>
    <origin xyz="0.11 0.134 0.286"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.36" upper="1.49" effort="60" velocity="1.0"/>
  </joint>
  <!-- Takes 9 l/min of ISO 46 fluid -->
  <joint name="torch_wrist_2_joint" type="revolute">
    <parent link="torch_boom_2"/>
    <child link="torch_wrist_2"/>
    <origin xyz="-0.444 0.763 -0.469"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.37" upper="2.50" effort="82" velocity="2.5"/>
  </joint>
  <!-- Offset measured by João Varga -->
  <joint name="torch_2_joint" type="fixed">
    <parent link="torch_wrist_2"/>
    <child link="torch_2"/>
    <origin xyz="-0.233 -0.72 -0.351"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="guard_door_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="guard_door_2"/>
    <origin xyz="-0.065 -0.688 -0.262"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.30" upper="2.83" effort="81" velocity="0.9"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="interlock_bolt_2_joint" type="prismatic">
    <parent link="guard_door_2"/>
    <child link="interlock_bolt_2"/>
    <origin xyz="-0.053 0.532 -0.828"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.145" effort="645" velocity="0.35"/>
  </joint>
</robot>
