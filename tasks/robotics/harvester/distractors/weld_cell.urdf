<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <visual><geometry><mesh filename="package://cell_b/base_link.stl"/></geometry></visual>
  </link>
  <link name="guard_door">
    <visual><geometry><mesh filename="package://cell_b/guard_door.stl"/></geometry></visual>
  </link>
  <link name="interlock_bolt">
    <collision><geometry><box size="0.412 0.175 0.128"/></geometry></collision>
  </link>
  <link name="camera_swivel">
    <collision><geometry><box size="0.135 0.411 0.129"/></geometry></collision>
  </link>
  <link name="gauge_tip">
    <visual><geometry><mesh filename="package://cell_b/gauge_tip.stl"/></geometry></visual>
  </link>
  <link name="torch_boom">
    <visual><geometry><mesh filename="package://cell_b/torch_boom.stl"/></geometry></visual>
  </link>
  <link name="torch_wrist">
    <collision><geometry><box size="0.155 0.396 0.211"/></geometry></collision>
  </link>
  <link name="torch">
    <inertial><mass value="23.18"/><inertia ixx="0.176" iyy="0.373" izz="0.343" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/torch.stl"/></geometry></visual>
  </link>
  <link name="turntable">
    <visual><geometry><mesh filename="package://cell_b/turntable.stl"/></geometry></visual>
  </link>
  <link name="part_clamp">
    <visual><geometry><mesh filename="package://cell_b/part_clamp.stl"/></geometry></visual>
  </link>
  <link name="vise_jaw">
    <collision><geometry><box size="0.389 0.406 0.128"/></geometry></collision>
  </link>
  <link name="locating_pin">
    <visual><geometry><mesh filename="package://cell_b/locating_pin.stl"/></geometry></visual>
  </link>
  <link name="fence_gate">
    <visual><geometry><mesh filename="package://cell_b/fence_gate.stl"/></geometry></visual>
  </link>
  <link name="probe_slide">
    <visual><geometry><mesh filename="package://cell_b/probe_slide.stl"/></geometry></visual>
  </link>
  <link name="seam_scanner">
    <visual><geometry><mesh filename="package://cell_b/seam_scanner.stl"/></geometry></visual>
  </link>
  <link name="wire_spool">
    <visual><geometry><mesh filename="package://cell_b/wire_spool.stl"/></geometry></visual>
  </link>
  <link name="wire_feeder">
    <collision><geometry><box size="0.371 0.36 0.324"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <collision><geometry><box size="0.217 0.394 0.264"/></geometry></collision>
  </link>
  <link name="wire_spool_2">
    <visual><geometry><mesh filename="package://cell_b/wire_spool_2.stl"/></geometry></visual>
  </link>
  <link name="wire_feeder_2">
    <collision><geometry><box size="0.226 0.141 0.338"/></geometry></collision>
  </link>
  <link name="camera_swivel_2">
    <collision><geometry><box size="0.183 0.366 0.37"/></geometry></collision>
  </link>
  <link name="gauge_tip_2">
    <visual><geometry><mesh filename="package://cell_b/gauge_tip_2.stl"/></geometry></visual>
  </link>
  <link name="vise_jaw_2">
    <collision><geometry><box size="0.147 0.379 0.121"/></geometry></collision>
  </link>
  <link name="locating_pin_2">
    <collision><geometry><box size="0.288 0.318 0.359"/></geometry></collision>
  </link>
  <!-- Oil at 157 bar -->
  <joint name="guard_door_joint" type="revolute">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="0.219 -0.085 -0.434"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.71" upper="1.06" effort="112" velocity="3.3"/>
  </joint>
  <!-- Takes 8 l/min of ISO 46 fluid -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="-0.043 0.298 -0.388"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.025" effort="343" velocity="0.14"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="camera_swivel_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel"/>
    <origin xyz="-0.218 -0.391 0.345"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.20" upper="0.53" effort="90" velocity="1.5"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="gauge_tip_joint" type="prismatic">
    <parent link="camera_swivel"/>
    <child link="gauge_tip"/>
    <origin xyz="0.777 -0.415 0.462"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.191" effort="804" velocity="0.08"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="torch_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom"/>
    <origin xyz="0.608 0.591 -0.146"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.54" upper="2.60" effort="21" velocity="0.8"/>
  </joint>
  <!-- Brushless, 67:1 gearing -->
  <joint name="torch_wrist_joint" type="revolute">
    <parent link="torch_boom"/>
    <child link="torch_wrist"/>
    <origin xyz="-0.818 -0.414 0.311"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.63" upper="1.07" effort="175" velocity="1.2"/>
  </joint>
  <!-- 4 M4 bolts -->
  <joint name="torch_joint" type="fixed">
    <parent link="torch_wrist"/>
    <child link="torch"/>
    <origin xyz="0.029 -0.012 0.707"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="turntable_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable"/>
    <origin xyz="0.816 0.809 -0.639"/>
    <axis xyz="0 0 1"/>
    <limit effort="77" velocity="12.4"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="0.084 0.635 -0.592"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.09" upper="1.96" effort="151" velocity="1.2"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="vise_jaw"/>
    <origin xyz="0.541 0.147 0.827"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.098" effort="610" velocity="0.52"/>
  </joint>
  <!-- Windings run hot above 7 A -->
  <joint name="locating_pin_joint" type="prismatic">
    <parent link="vise_jaw"/>
    <child link="locating_pin"/>
    <origin xyz="0.239 -0.748 0.132"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.225" effort="344" velocity="0.39"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="-0.192 0.461 -0.444"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.76" upper="2.89" effort="97" velocity="2.0"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="-0.467 -0.433 -0.633"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.060" effort="744" velocity="0.21"/>
  </joint>
  <!-- Stepper, 3.0 A a phase -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="0.001 0.114 -0.005"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.87" upper="0.64" effort="19" velocity="1.3"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool"/>
    <origin xyz="0.186 0.827 -0.43"/>
    <axis xyz="0 1 0"/>
    <limit effort="85" velocity="23.6"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="wire_feeder_joint" type="prismatic">
    <parent link="wire_spool"/>
    <child link="wire_feeder"/>
    <origin xyz="0.094 0.696 0.462"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.058" effort="74" velocity="0.25"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="-0.789 -0.316 0.364"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.055" effort="639" velocity="0.16"/>
  </joint>
  <!-- Stepper, 2.2 A a phase -->
  <joint name="wire_spool_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool_2"/>
    <origin xyz="-0.093 0.646 0.034"/>
    <axis xyz="0 0 1"/>
    <limit effort="73" velocity="7.1"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="wire_feeder_2_joint" type="prismatic">
    <parent link="wire_spool_2"/>
    <child link="wire_feeder_2"/>
    <origin xyz="0.724 0.155 -0.183"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.181" effort="402" velocity="0.36"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="camera_swivel_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel_2"/>
    <origin xyz="0.765 0.625 -0.655"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.58" upper="1.90" effort="162" velocity="2.5"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="gauge_tip_2_joint" type="prismatic">
    <parent link="camera_swivel_2"/>
    <child link="gauge_tip_2"/>
    <origin xyz="0.742 0.177 0.209"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.119" effort="886" velocity="0.38"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="vise_jaw_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="vise_jaw_2"/>
    <origin xyz="0.43 -0.81 0.258"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.293" effort="747" velocity="0.25"/>
  </joint>
  <!-- Windings run hot above 4 A -->
  <joint name="locating_pin_2_joint" type="prismatic">
    <parent link="vise_jaw_2"/>
    <child link="locating_pin_2"/>
    <origin xyz="0.489 -0.53 0.679"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.206" effort="567" velocity="0.30"/>
  </joint>
</robot>
