<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <inertial><mass value="940.585"/><inertia ixx="367" iyy="651" izz="1.02e+03" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="2.88 2.16 0.108"/></geometry></collision>
  </link>
  <link name="wire_cutter">
    <inertial><mass value="0.275"/><inertia ixx="0.000314" iyy="0.000113" izz="0.000334" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/wire_cutter.stl"/></geometry></visual>
    <collision><geometry><box size="0.054 0.108 0.045"/></geometry></collision>
  </link>
  <link name="tailstock">
    <inertial><mass value="8.604"/><inertia ixx="0.0581" iyy="0.0581" izz="0.0376" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/tailstock.stl"/></geometry></visual>
    <collision><geometry><box size="0.162 0.162 0.234"/></geometry></collision>
  </link>
  <link name="probe_slide">
    <inertial><mass value="3.531"/><inertia ixx="0.00203" iyy="0.0653" izz="0.0656" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/probe_slide.stl"/></geometry></visual>
    <collision><geometry><box size="0.468 0.063 0.054"/></geometry></collision>
  </link>
  <link name="guard_door">
    <visual><geometry><mesh filename="package://cell_b/meshes/guard_door.stl"/></geometry></visual>
    <collision><geometry><box size="0.027 0.99 1.71"/></geometry></collision>
  </link>
  <link name="positioner_tilt">
    <inertial><mass value="49.552"/><inertia ixx="0.724" iyy="1.77" izz="2.23" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/positioner_tilt.stl"/></geometry></visual>
    <collision><geometry><box size="0.63 0.378 0.18"/></geometry></collision>
  </link>
  <link name="bead_camera">
    <inertial><mass value="0.269"/><inertia ixx="0.000152" iyy="0.000152" izz="7.17e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/bead_camera.stl"/></geometry></visual>
    <collision><geometry><box size="0.04 0.04 0.072"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <inertial><mass value="4.922"/><inertia ixx="0.482" iyy="0.213" izz="0.269" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/glare_screen.stl"/></geometry></visual>
    <collision><geometry><box size="0.005 0.81 0.72"/></geometry></collision>
  </link>
  <link name="arm_turret">
    <inertial><mass value="79.109"/><inertia ixx="1.25" iyy="1.25" izz="1.54" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/arm_turret.stl"/></geometry></visual>
    <collision><geometry><box size="0.342 0.342 0.27"/></geometry></collision>
  </link>
  <link name="arm_lower">
    <inertial><mass value="23.322"/><inertia ixx="0.637" iyy="0.626" izz="0.0913" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/arm_lower.stl"/></geometry></visual>
    <collision><geometry><box size="0.144 0.162 0.549"/></geometry></collision>
  </link>
  <link name="seam_scanner">
    <inertial><mass value="0.594"/><inertia ixx="0.000657" iyy="0.000902" izz="0.000404" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/seam_scanner.stl"/></geometry></visual>
    <collision><geometry><box size="0.081 0.04 0.108"/></geometry></collision>
  </link>
  <link name="fence_gate">
    <inertial><mass value="39.991"/><inertia ixx="11.5" iyy="9.75" izz="1.73" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/fence_gate.stl"/></geometry></visual>
    <collision><geometry><box size="0.027 0.72 1.71"/></geometry></collision>
  </link>
  <link name="turntable">
    <inertial><mass value="13.171"/><inertia ixx="0.343" iyy="0.343" izz="0.683" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/turntable.stl"/></geometry></visual>
    <collision><geometry><box size="0.558 0.558 0.036"/></geometry></collision>
  </link>
  <link name="part_clamp">
    <inertial><mass value="0.626"/><inertia ixx="0.00022" iyy="0.0011" izz="0.00102" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/part_clamp.stl"/></geometry></visual>
    <collision><geometry><box size="0.135 0.036 0.054"/></geometry></collision>
  </link>
  <link name="wire_spool">
    <inertial><mass value="9.809"/><inertia ixx="0.0662" iyy="0.119" izz="0.0662" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/wire_spool.stl"/></geometry></visual>
    <collision><geometry><box size="0.27 0.09 0.27"/></geometry></collision>
  </link>
  <link name="vise_jaw">
    <inertial><mass value="0.801"/><inertia ixx="0.00243" iyy="0.0004" izz="0.0023" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/vise_jaw.stl"/></geometry></visual>
    <collision><geometry><box size="0.045 0.18 0.063"/></geometry></collision>
  </link>
  <link name="interlock_bolt">
    <inertial><mass value="0.089"/><inertia ixx="5.23e-05" iyy="7.18e-06" izz="5.23e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/interlock_bolt.stl"/></geometry></visual>
    <collision><geometry><box size="0.022 0.081 0.022"/></geometry></collision>
  </link>
  <!-- Snips on shop air at 5 bar -->
  <joint name="wire_cutter_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="wire_cutter"/>
    <origin xyz="-0.225 0.558 0.63"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.06" velocity="0.18" effort="282"/>
  </joint>
  <!-- Slid by hand and locked with a lever -->
  <joint name="tailstock_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="tailstock"/>
    <origin xyz="1.215 0 0.468"/>
    <axis xyz="-1 0 0"/>
    <limit lower="0" upper="0.143" velocity="0.47" effort="543"/>
  </joint>
  <!-- Ball screw and stepper, 10 mm a turn -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="0.45 -0.675 0.99"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.328" velocity="0.57" effort="624"/>
  </joint>
  <!-- Rodless air cylinder, throttled to close slowly -->
  <joint name="guard_door_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="1.53 -0.45 0.9"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.817" velocity="0.49" effort="333"/>
  </joint>
  <!-- Twin rams, 137 bar from the power pack -->
  <joint name="positioner_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="positioner_tilt"/>
    <origin xyz="0.63 0 0.468"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.38" upper="1.31" velocity="3.5" effort="489"/>
  </joint>
  <!-- 3 M4 screws, sealed with paint -->
  <joint name="bead_camera_joint" type="fixed">
    <parent link="probe_slide"/>
    <child link="bead_camera"/>
    <origin xyz="0.162 0.054 -0.036"/>
  </joint>
  <!-- Counterweighted; the operator pulls it up -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="1.35 0.63 0.81"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.495" velocity="0.28" effort="149"/>
  </joint>
  <!-- AC servo through a cycloidal reducer, 109:1 -->
  <joint name="arm_turret_joint" type="revolute">
    <parent link="base_link"/>
    <child link="arm_turret"/>
    <origin xyz="-0.54 0 0.405"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.11" upper="0.74" velocity="0.6" effort="498"/>
  </joint>
  <!-- Brake holds when the 400 V supply drops -->
  <joint name="arm_lower_joint" type="revolute">
    <parent link="arm_turret"/>
    <child link="arm_lower"/>
    <origin xyz="0.135 0 0.18"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.47" upper="1.14" velocity="2.7" effort="644"/>
  </joint>
  <!-- A vane actuator on compressed air turns it from the spatter -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="0.216 0 -0.054"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.88" upper="1.58" velocity="1.9" effort="375"/>
  </joint>
  <!-- Plain hinges with a closing spring -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="-1.26 0.99 0.9"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.98" upper="1.49" velocity="2.3" effort="640"/>
  </joint>
  <!-- Servo with a slip ring for the return current -->
  <joint name="turntable_joint" type="continuous">
    <parent link="positioner_tilt"/>
    <child link="turntable"/>
    <origin xyz="0 0 0.144"/>
    <axis xyz="0 0 1"/>
    <limit velocity="19.4" effort="136"/>
  </joint>
  <!-- Swing clamp; a check valve keeps the oil in -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="0.216 0 0.063"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.79" upper="1.63" velocity="1.3" effort="533"/>
  </joint>
  <!-- Pulled round by the wire, with a drag brake -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="arm_turret"/>
    <child link="wire_spool"/>
    <origin xyz="-0.198 0.144 0.342"/>
    <axis xyz="0 1 0"/>
    <limit velocity="21.5" effort="865"/>
  </joint>
  <!-- Takes 5 l/min of ISO 46 -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="turntable"/>
    <child link="vise_jaw"/>
    <origin xyz="-0.189 0 0.05"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.102" velocity="0.10" effort="712"/>
  </joint>
  <!-- 24 V solenoid -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="0 0.504 0.045"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.071" velocity="0.37" effort="480"/>
  </joint>
</robot>
