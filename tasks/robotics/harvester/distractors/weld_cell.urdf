<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <inertial><mass value="1333.346"/><inertia ixx="497" iyy="882" izz="1.38e+03" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="2.816 2.112 0.106"/></geometry></collision>
  </link>
  <link name="guard_door">
    <inertial><mass value="53.316"/><inertia ixx="16.6" iyy="12.4" izz="4.17" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/guard_door.stl"/></geometry></visual>
    <collision><geometry><box size="0.026 0.968 1.672"/></geometry></collision>
  </link>
  <link name="arm_turret">
    <inertial><mass value="35.194"/><inertia ixx="0.532" iyy="0.532" izz="0.654" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/arm_turret.stl"/></geometry></visual>
    <collision><geometry><box size="0.334 0.334 0.264"/></geometry></collision>
  </link>
  <link name="positioner_tilt">
    <inertial><mass value="48.377"/><inertia ixx="0.677" iyy="1.65" izz="2.08" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/positioner_tilt.stl"/></geometry></visual>
    <collision><geometry><box size="0.616 0.37 0.176"/></geometry></collision>
  </link>
  <link name="fence_gate">
    <visual><geometry><mesh filename="package://cell_b/meshes/fence_gate.stl"/></geometry></visual>
    <collision><geometry><box size="0.026 0.704 1.672"/></geometry></collision>
  </link>
  <link name="probe_slide">
    <inertial><mass value="2.936"/><inertia ixx="0.00163" iyy="0.052" izz="0.0523" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.458 0.062 0.053"/></geometry></collision>
  </link>
  <link name="bead_camera">
    <inertial><mass value="0.135"/><inertia ixx="7.31e-05" iyy="7.31e-05" izz="3.6e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/bead_camera.stl"/></geometry></visual>
    <collision><geometry><box size="0.04 0.04 0.07"/></geometry></collision>
  </link>
  <link name="wire_spool">
    <inertial><mass value="9.691"/><inertia ixx="0.0625" iyy="0.113" izz="0.0625" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/wire_spool.stl"/></geometry></visual>
    <collision><geometry><box size="0.264 0.088 0.264"/></geometry></collision>
  </link>
  <link name="turntable">
    <collision><geometry><box size="0.546 0.546 0.035"/></geometry></collision>
  </link>
  <link name="wire_cutter">
    <inertial><mass value="0.397"/><inertia ixx="0.000436" iyy="0.000157" izz="0.000465" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.053 0.106 0.044"/></geometry></collision>
  </link>
  <link name="vise_jaw">
    <inertial><mass value="1.089"/><inertia ixx="0.00316" iyy="0.000525" izz="0.00299" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/vise_jaw.stl"/></geometry></visual>
    <collision><geometry><box size="0.044 0.176 0.062"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <inertial><mass value="5.342"/><inertia ixx="0.5" iyy="0.221" izz="0.279" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/glare_screen.stl"/></geometry></visual>
    <collision><geometry><box size="0.005 0.792 0.704"/></geometry></collision>
  </link>
  <link name="seam_scanner">
    <inertial><mass value="0.851"/><inertia ixx="0.00091" iyy="0.00124" izz="0.000556" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/seam_scanner.stl"/></geometry></visual>
    <collision><geometry><box size="0.079 0.04 0.106"/></geometry></collision>
  </link>
  <link name="part_clamp">
    <inertial><mass value="0.478"/><inertia ixx="0.000161" iyy="0.000806" izz="0.000743" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.132 0.035 0.053"/></geometry></collision>
  </link>
  <link name="arm_lower">
    <inertial><mass value="21.151"/><inertia ixx="0.552" iyy="0.543" izz="0.079" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/arm_lower.stl"/></geometry></visual>
    <collision><geometry><box size="0.141 0.158 0.537"/></geometry></collision>
  </link>
  <link name="interlock_bolt">
    <inertial><mass value="0.097"/><inertia ixx="5.44e-05" iyy="7.82e-06" izz="5.44e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/interlock_bolt.stl"/></geometry></visual>
    <collision><geometry><box size="0.022 0.079 0.022"/></geometry></collision>
  </link>
  <link name="tailstock">
    <inertial><mass value="7.42"/><inertia ixx="0.0479" iyy="0.0479" izz="0.0309" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/tailstock.stl"/></geometry></visual>
    <collision><geometry><box size="0.158 0.158 0.229"/></geometry></collision>
  </link>
  <link name="locating_pin">
    <inertial><mass value="0.043"/><inertia ixx="1.87e-05" iyy="1.87e-05" izz="2.32e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/locating_pin.stl"/></geometry></visual>
    <collision><geometry><box size="0.018 0.018 0.07"/></geometry></collision>
  </link>
  <!-- Rodless air cylinder, throttled to close slowly -->
  <joint name="guard_door_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="1.496 -0.44 0.88"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="1.425" velocity="0.58" effort="130"/>
  </joint>
  <!-- AC servo through a cycloidal reducer, 152:1 -->
  <joint name="arm_turret_joint" type="revolute">
    <parent link="base_link"/>
    <child link="arm_turret"/>
    <origin xyz="-0.528 0 0.396"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.15" upper="1.48" velocity="2.6" effort="851"/>
  </joint>
  <!-- Twin rams, 130 bar from the power pack -->
  <joint name="positioner_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="positioner_tilt"/>
    <origin xyz="0.616 0 0.458"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.20" upper="1.48" velocity="1.2" effort="723"/>
  </joint>
  <!-- Plain hinges with a closing spring -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="-1.232 0.968 0.88"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.81" upper="1.60" velocity="2.5" effort="490"/>
  </joint>
  <!-- Ball screw and stepper, 5 mm a turn -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="0.44 -0.66 0.968"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.385" velocity="0.36" effort="707"/>
  </joint>
  <!-- 3 M4 screws, sealed with paint -->
  <joint name="bead_camera_joint" type="fixed">
    <parent link="probe_slide"/>
    <child link="bead_camera"/>
    <origin xyz="0.158 0.053 -0.035"/>
  </joint>
  <!-- Pulled round by the wire, with a drag brake -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="arm_turret"/>
    <child link="wire_spool"/>
    <origin xyz="-0.194 0.141 0.334"/>
    <axis xyz="0 1 0"/>
    <limit velocity="4.5" effort="405"/>
  </joint>
  <!-- Servo with a slip ring for the return current -->
  <joint name="turntable_joint" type="continuous">
    <parent link="positioner_tilt"/>
    <child link="turntable"/>
    <origin xyz="0 0 0.141"/>
    <axis xyz="0 0 1"/>
    <limit velocity="24.8" effort="871"/>
  </joint>
  <!-- Snips on shop air at 5 bar -->
  <joint name="wire_cutter_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="wire_cutter"/>
    <origin xyz="-0.22 0.546 0.616"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.095" velocity="0.52" effort="701"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="turntable"/>
    <child link="vise_jaw"/>
    <origin xyz="-0.185 0 0.048"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.124" velocity="0.42" effort="657"/>
  </joint>
  <!-- Counterweighted; the operator pulls it up -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="1.32 0.616 0.792"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.459" velocity="0.58" effort="546"/>
  </joint>
  <!-- A vane actuator on compressed air turns it from the spatter -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="0.211 0 -0.053"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.87" upper="0.31" velocity="1.4" effort="700"/>
  </joint>
  <!-- Swing clamp; a check valve keeps the oil in -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="0.211 0 0.062"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.10" upper="1.12" velocity="1.7" effort="885"/>
  </joint>
  <!-- Brake holds when the 400 V supply drops -->
  <joint name="arm_lower_joint" type="revolute">
    <parent link="arm_turret"/>
    <child link="arm_lower"/>
    <origin xyz="0.132 0 0.176"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.58" upper="1.23" velocity="2.0" effort="229"/>
  </joint>
  <!-- 24 V solenoid -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="0 0.493 0.044"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.046" velocity="0.30" effort="301"/>
  </joint>
  <!-- Slid by hand and locked with a lever -->
  <joint name="tailstock_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="tailstock"/>
    <origin xyz="1.188 0 0.458"/>
    <axis xyz="-1 0 0"/>
    <limit lower="0" upper="0.135" velocity="0.19" effort="246"/>
  </joint>
  <!-- Retracts on air before unloading -->
  <joint name="locating_pin_joint" type="prismatic">
    <parent link="turntable"/>
    <child link="locating_pin"/>
    <origin xyz="0 0.158 0.018"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.036" velocity="0.42" effort="770"/>
  </joint>
</robot>
