<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <inertial><mass value="3807.173"/><inertia ixx="2.59e+03" iyy="4.61e+03" izz="7.19e+03" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="3.808 2.856 0.143"/></geometry></collision>
  </link>
  <link name="arm_turret">
    <inertial><mass value="160.898"/><inertia ixx="4.45" iyy="4.45" izz="5.48" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/arm_turret.stl"/></geometry></visual>
    <collision><geometry><box size="0.452 0.452 0.357"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <inertial><mass value="11.94"/><inertia ixx="2.04" iyy="0.902" izz="1.14" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/glare_screen.stl"/></geometry></visual>
    <collision><geometry><box size="0.007 1.071 0.952"/></geometry></collision>
  </link>
  <link name="positioner_tilt">
    <inertial><mass value="187.251"/><inertia ixx="4.78" iyy="11.7" izz="14.7" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/positioner_tilt.stl"/></geometry></visual>
    <collision><geometry><box size="0.833 0.5 0.238"/></geometry></collision>
  </link>
  <link name="probe_slide">
    <inertial><mass value="5.421"/><inertia ixx="0.00539" iyy="0.175" izz="0.176" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/probe_slide.stl"/></geometry></visual>
    <collision><geometry><box size="0.619 0.083 0.071"/></geometry></collision>
  </link>
  <link name="wire_cutter">
    <inertial><mass value="1.283"/><inertia ixx="0.00257" iyy="0.000924" izz="0.00273" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/wire_cutter.stl"/></geometry></visual>
    <collision><geometry><box size="0.071 0.143 0.06"/></geometry></collision>
  </link>
  <link name="bead_camera">
    <inertial><mass value="0.481"/><inertia ixx="0.000479" iyy="0.000479" izz="0.000234" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/bead_camera.stl"/></geometry></visual>
    <collision><geometry><box size="0.054 0.054 0.095"/></geometry></collision>
  </link>
  <link name="guard_door">
    <inertial><mass value="168.878"/><inertia ixx="96.1" iyy="72" izz="24.1" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.036 1.309 2.261"/></geometry></collision>
  </link>
  <link name="tailstock">
    <inertial><mass value="30.042"/><inertia ixx="0.354" iyy="0.354" izz="0.229" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/tailstock.stl"/></geometry></visual>
    <collision><geometry><box size="0.214 0.214 0.309"/></geometry></collision>
  </link>
  <link name="wire_spool">
    <inertial><mass value="23.933"/><inertia ixx="0.282" iyy="0.508" izz="0.282" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/wire_spool.stl"/></geometry></visual>
    <collision><geometry><box size="0.357 0.119 0.357"/></geometry></collision>
  </link>
  <link name="interlock_bolt">
    <inertial><mass value="0.242"/><inertia ixx="0.000249" iyy="3.63e-05" izz="0.000249" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/interlock_bolt.stl"/></geometry></visual>
    <collision><geometry><box size="0.03 0.107 0.03"/></geometry></collision>
  </link>
  <link name="seam_scanner">
    <inertial><mass value="1.454"/><inertia ixx="0.00283" iyy="0.00386" izz="0.00174" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/seam_scanner.stl"/></geometry></visual>
    <collision><geometry><box size="0.107 0.054 0.143"/></geometry></collision>
  </link>
  <link name="turntable">
    <inertial><mass value="27.528"/><inertia ixx="1.25" iyy="1.25" izz="2.5" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/turntable.stl"/></geometry></visual>
    <collision><geometry><box size="0.738 0.738 0.048"/></geometry></collision>
  </link>
  <link name="vise_jaw">
    <inertial><mass value="2.468"/><inertia ixx="0.0131" iyy="0.00216" izz="0.0124" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/vise_jaw.stl"/></geometry></visual>
    <collision><geometry><box size="0.06 0.238 0.083"/></geometry></collision>
  </link>
  <link name="part_clamp">
    <inertial><mass value="0.669"/><inertia ixx="0.000409" iyy="0.00205" izz="0.00189" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/part_clamp.stl"/></geometry></visual>
    <collision><geometry><box size="0.178 0.048 0.071"/></geometry></collision>
  </link>
  <link name="fence_gate">
    <inertial><mass value="165.284"/><inertia ixx="82.9" iyy="70.4" izz="12.5" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/fence_gate.stl"/></geometry></visual>
    <collision><geometry><box size="0.036 0.952 2.261"/></geometry></collision>
  </link>
  <link name="arm_lower">
    <inertial><mass value="39.88"/><inertia ixx="1.9" iyy="1.87" izz="0.272" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/arm_lower.stl"/></geometry></visual>
    <collision><geometry><box size="0.19 0.214 0.726"/></geometry></collision>
  </link>
  <!-- AC servo through a cycloidal reducer, 108:1 -->
  <joint name="arm_turret_joint" type="revolute">
    <parent link="base_link"/>
    <child link="arm_turret"/>
    <origin xyz="-0.714 0 0.536"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.39" upper="1.23" velocity="0.8" effort="80"/>
  </joint>
  <!-- Counterweighted; the operator pulls it up -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="1.785 0.833 1.071"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.468" velocity="0.59" effort="282"/>
  </joint>
  <!-- Twin rams, 175 bar from the power pack -->
  <joint name="positioner_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="positioner_tilt"/>
    <origin xyz="0.833 0 0.619"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.34" upper="1.17" velocity="1.9" effort="690"/>
  </joint>
  <!-- Ball screw and stepper, 10 mm a turn -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="0.595 -0.892 1.309"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.229" velocity="0.60" effort="112"/>
  </joint>
  <!-- Snips on shop air at 7 bar -->
  <joint name="wire_cutter_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="wire_cutter"/>
    <origin xyz="-0.298 0.738 0.833"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.072" velocity="0.30" effort="331"/>
  </joint>
  <!-- 4 M4 screws, sealed with paint -->
  <joint name="bead_camera_joint" type="fixed">
    <parent link="probe_slide"/>
    <child link="bead_camera"/>
    <origin xyz="0.214 0.071 -0.048"/>
  </joint>
  <!-- Rodless air cylinder, throttled to close slowly -->
  <joint name="guard_door_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="2.023 -0.595 1.19"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="1.292" velocity="0.45" effort="647"/>
  </joint>
  <!-- Slid by hand and locked with a lever -->
  <joint name="tailstock_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="tailstock"/>
    <origin xyz="1.606 0 0.619"/>
    <axis xyz="-1 0 0"/>
    <limit lower="0" upper="0.114" velocity="0.52" effort="524"/>
  </joint>
  <!-- Pulled round by the wire, with a drag brake -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="arm_turret"/>
    <child link="wire_spool"/>
    <origin xyz="-0.262 0.19 0.452"/>
    <axis xyz="0 1 0"/>
    <limit velocity="9.2" effort="120"/>
  </joint>
  <!-- 24 V solenoid -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="0 0.666 0.06"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.072" velocity="0.55" effort="491"/>
  </joint>
  <!-- A vane actuator on compressed air turns it from the spatter -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="0.286 0 -0.071"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.54" upper="1.32" velocity="1.6" effort="666"/>
  </joint>
  <!-- Servo with a slip ring for the return current -->
  <joint name="turntable_joint" type="continuous">
    <parent link="positioner_tilt"/>
    <child link="turntable"/>
    <origin xyz="0 0 0.19"/>
    <axis xyz="0 0 1"/>
    <limit velocity="14.4" effort="96"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="turntable"/>
    <child link="vise_jaw"/>
    <origin xyz="-0.25 0 0.065"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.144" velocity="0.35" effort="678"/>
  </joint>
  <!-- Swing clamp; a check valve keeps the oil in -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="0.286 0 0.083"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.11" upper="1.31" velocity="2.4" effort="662"/>
  </joint>
  <!-- Plain hinges with a closing spring -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="-1.666 1.309 1.19"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.28" upper="0.89" velocity="2.2" effort="629"/>
  </joint>
  <!-- Brake holds when the 400 V supply drops -->
  <joint name="arm_lower_joint" type="revolute">
    <parent link="arm_turret"/>
    <child link="arm_lower"/>
    <origin xyz="0.178 0 0.238"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.66" upper="0.62" velocity="1.5" effort="856"/>
  </joint>
</robot>
