<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <inertial><mass value="2079.885"/><inertia ixx="211" iyy="489" izz="579" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="1.572 0.932 0.592"/></geometry></collision>
  </link>
  <link name="torch_boom">
    <collision><geometry><box size="0.38 0.169 0.386"/></geometry></collision>
  </link>
  <link name="torch_wrist">
    <collision><geometry><box size="0.355 0.208 0.414"/></geometry></collision>
  </link>
  <link name="torch">
    <inertial><mass value="8.009"/><inertia ixx="0.0392" iyy="0.0395" izz="0.0449" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.184 0.183 0.159"/></geometry></collision>
  </link>
  <link name="guard_door">
    <visual><geometry><mesh filename="package://cell_b/guard_door.stl"/></geometry></visual>
  </link>
  <link name="interlock_bolt">
    <inertial><mass value="50.858"/><inertia ixx="0.901" iyy="0.499" izz="0.887" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.239 0.39 0.246"/></geometry></collision>
  </link>
  <link name="probe_slide">
    <inertial><mass value="18.476"/><inertia ixx="0.161" iyy="0.156" izz="0.157" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.222 0.229 0.228"/></geometry></collision>
  </link>
  <link name="seam_scanner">
    <collision><geometry><box size="0.271 0.394 0.234"/></geometry></collision>
  </link>
  <link name="vise_jaw">
    <collision><geometry><box size="0.252 0.371 0.36"/></geometry></collision>
  </link>
  <link name="locating_pin">
    <visual><geometry><mesh filename="package://cell_b/locating_pin.stl"/></geometry></visual>
  </link>
  <link name="camera_swivel">
    <visual><geometry><mesh filename="package://cell_b/camera_swivel.stl"/></geometry></visual>
  </link>
  <link name="gauge_tip">
    <collision><geometry><box size="0.138 0.23 0.141"/></geometry></collision>
  </link>
  <link name="turntable">
    <visual><geometry><mesh filename="package://cell_b/turntable.stl"/></geometry></visual>
  </link>
  <link name="part_clamp">
    <inertial><mass value="46.256"/><inertia ixx="0.567" iyy="0.661" izz="1.07" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.388 0.355 0.145"/></geometry></collision>
  </link>
  <link name="fence_gate">
    <visual><geometry><mesh filename="package://cell_b/fence_gate.stl"/></geometry></visual>
  </link>
  <link name="wire_spool">
    <visual><geometry><mesh filename="package://cell_b/wire_spool.stl"/></geometry></visual>
  </link>
  <link name="wire_feeder">
    <collision><geometry><box size="0.201 0.405 0.405"/></geometry></collision>
  </link>
  <link name="torch_boom_2">
    <collision><geometry><box size="0.342 0.401 0.272"/></geometry></collision>
  </link>
  <link name="torch_wrist_2">
    <collision><geometry><box size="0.269 0.131 0.127"/></geometry></collision>
  </link>
  <link name="torch_2">
    <collision><geometry><box size="0.369 0.353 0.283"/></geometry></collision>
  </link>
  <link name="probe_slide_2">
    <visual><geometry><mesh filename="package://cell_b/probe_slide_2.stl"/></geometry></visual>
  </link>
  <link name="seam_scanner_2">
    <collision><geometry><box size="0.396 0.144 0.411"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <collision><geometry><box size="0.211 0.252 0.202"/></geometry></collision>
  </link>
  <!-- Unpowered, spring return -->
  <joint name="torch_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom"/>
    <origin xyz="0.002 -0.591 -0.437"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.98" upper="2.67" effort="147" velocity="2.4"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="torch_wrist_joint" type="revolute">
    <parent link="torch_boom"/>
    <child link="torch_wrist"/>
    <origin xyz="0.726 0.252 0.643"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.54" upper="0.64" effort="48" velocity="0.6"/>
  </joint>
  <!-- 7 M3 bolts -->
  <joint name="torch_joint" type="fixed">
    <parent link="torch_wrist"/>
    <child link="torch"/>
    <origin xyz="-0.167 -0.061 0.149"/>
  </joint>
  <!-- Windings run hot above 8 A -->
  <joint name="guard_door_joint" type="revolute">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="-0.036 0.397 0.807"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.48" upper="1.30" effort="69" velocity="0.5"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="-0.334 -0.697 -0.568"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.250" effort="305" velocity="0.57"/>
  </joint>
  <!-- Oil at 153 bar -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="0.558 0.362 0.492"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.247" effort="816" velocity="0.46"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="-0.078 -0.728 0.536"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.65" upper="1.40" effort="74" velocity="2.8"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="vise_jaw"/>
    <origin xyz="0.757 0.044 -0.828"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.245" effort="776" velocity="0.40"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="locating_pin_joint" type="prismatic">
    <parent link="vise_jaw"/>
    <child link="locating_pin"/>
    <origin xyz="0.491 -0.691 0.063"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.082" effort="865" velocity="0.60"/>
  </joint>
  <!-- Brushless, 76:1 gearing -->
  <joint name="camera_swivel_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel"/>
    <origin xyz="-0.598 -0.179 0.701"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.70" upper="1.52" effort="110" velocity="1.0"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="gauge_tip_joint" type="prismatic">
    <parent link="camera_swivel"/>
    <child link="gauge_tip"/>
    <origin xyz="-0.473 0.246 0.068"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.085" effort="580" velocity="0.51"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="turntable_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable"/>
    <origin xyz="0.57 -0.837 -0.141"/>
    <axis xyz="0 1 0"/>
    <limit effort="49" velocity="6.2"/>
  </joint>
  <!-- Takes 3 l/min of ISO 46 fluid -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="-0.633 0.76 -0.637"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.66" upper="2.73" effort="7" velocity="3.2"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="-0.591 -0.042 -0.571"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.51" upper="2.07" effort="175" velocity="1.3"/>
  </joint>
  <!-- Takes 9 l/min of ISO 46 fluid -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool"/>
    <origin xyz="-0.397 -0.503 -0.372"/>
    <axis xyz="0 0 1"/>
    <limit effort="68" velocity="21.6"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="wire_feeder_joint" type="prismatic">
    <parent link="wire_spool"/>
    <child link="wire_feeder"/>
    <origin xyz="0.823 -0.719 0.279"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.260" effort="345" velocity="0.24"/>
  </joint>
  <!-- Stepper, 1.8 A a phase -->
  <joint name="torch_boom_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom_2"/>
    <origin xyz="0.783 -0.579 0.175"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.57" upper="2.33" effort="129" velocity="3.4"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="torch_wrist_2_joint" type="revolute">
    <parent link="torch_boom_2"/>
    <child link="torch_wrist_2"/>
    <origin xyz="0.235 0.413 0.658"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.21" upper="0.86" effort="87" velocity="2.3"/>
  </joint>
  <!-- Shimmed by 0.8 mm -->
  <joint name="torch_2_joint" type="fixed">
    <parent link="torch_wrist_2"/>
    <child link="torch_2"/>
    <origin xyz="-0.523 -0.095 -0.623"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="probe_slide_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide_2"/>
    <origin xyz="-0.761 0.665 0.337"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.201" effort="616" velocity="0.20"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="seam_scanner_2_joint" type="revolute">
    <parent link="probe_slide_2"/>
    <child link="seam_scanner_2"/>
    <origin xyz="0.808 0.382 -0.599"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.35" upper="0.90" effort="163" velocity="0.5"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="0.524 -0.398 0.237"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.136" effort="205" velocity="0.15"/>
  </joint>
</robot>
