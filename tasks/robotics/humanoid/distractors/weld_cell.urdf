<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <inertial><mass value="1591.1"/><inertia ixx="978" iyy="1.74e+03" izz="2.71e+03" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="3.616 2.712 0.136"/></geometry></collision>
  </link>
  <link name="probe_slide">
    <inertial><mass value="4.441"/><inertia ixx="0.00402" iyy="0.13" izz="0.13" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/probe_slide.stl"/></geometry></visual>
    <collision><geometry><box size="0.588 0.079 0.068"/></geometry></collision>
  </link>
  <link name="tailstock">
    <inertial><mass value="26.145"/><inertia ixx="0.278" iyy="0.278" izz="0.18" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/tailstock.stl"/></geometry></visual>
    <collision><geometry><box size="0.203 0.203 0.294"/></geometry></collision>
  </link>
  <link name="wire_cutter">
    <inertial><mass value="1.155"/><inertia ixx="0.00208" iyy="0.000747" izz="0.00223" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/wire_cutter.stl"/></geometry></visual>
    <collision><geometry><box size="0.068 0.136 0.056"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <inertial><mass value="12.414"/><inertia ixx="1.92" iyy="0.845" izz="1.07" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.007 1.017 0.904"/></geometry></collision>
  </link>
  <link name="bead_camera">
    <inertial><mass value="0.313"/><inertia ixx="0.000279" iyy="0.000279" izz="0.000136" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/bead_camera.stl"/></geometry></visual>
    <collision><geometry><box size="0.051 0.051 0.09"/></geometry></collision>
  </link>
  <link name="positioner_tilt">
    <inertial><mass value="208.464"/><inertia ixx="4.81" iyy="11.8" izz="14.8" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/positioner_tilt.stl"/></geometry></visual>
    <collision><geometry><box size="0.791 0.475 0.226"/></geometry></collision>
  </link>
  <link name="arm_turret">
    <inertial><mass value="119.539"/><inertia ixx="2.98" iyy="2.98" izz="3.67" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.429 0.429 0.339"/></geometry></collision>
  </link>
  <link name="guard_door">
    <inertial><mass value="229.926"/><inertia ixx="118" iyy="88.3" izz="29.6" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/guard_door.stl"/></geometry></visual>
    <collision><geometry><box size="0.034 1.243 2.147"/></geometry></collision>
  </link>
  <link name="turntable">
    <visual><geometry><mesh filename="package://cell_b/meshes/turntable.stl"/></geometry></visual>
    <collision><geometry><box size="0.701 0.701 0.045"/></geometry></collision>
  </link>
  <link name="fence_gate">
    <inertial><mass value="161.874"/><inertia ixx="73.2" iyy="62.2" izz="11" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/fence_gate.stl"/></geometry></visual>
    <collision><geometry><box size="0.034 0.904 2.147"/></geometry></collision>
  </link>
  <link name="vise_jaw">
    <inertial><mass value="1.506"/><inertia ixx="0.00719" iyy="0.00118" izz="0.0068" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/vise_jaw.stl"/></geometry></visual>
    <collision><geometry><box size="0.056 0.226 0.079"/></geometry></collision>
  </link>
  <link name="seam_scanner">
    <inertial><mass value="0.979"/><inertia ixx="0.00172" iyy="0.00236" izz="0.00106" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/seam_scanner.stl"/></geometry></visual>
    <collision><geometry><box size="0.102 0.051 0.136"/></geometry></collision>
  </link>
  <link name="arm_lower">
    <inertial><mass value="39.771"/><inertia ixx="1.71" iyy="1.68" izz="0.245" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/arm_lower.stl"/></geometry></visual>
    <collision><geometry><box size="0.181 0.203 0.689"/></geometry></collision>
  </link>
  <link name="part_clamp">
    <inertial><mass value="1.184"/><inertia ixx="0.000656" iyy="0.00331" izz="0.00305" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/part_clamp.stl"/></geometry></visual>
    <collision><geometry><box size="0.17 0.045 0.068"/></geometry></collision>
  </link>
  <link name="wire_spool">
    <inertial><mass value="32.725"/><inertia ixx="0.348" iyy="0.627" izz="0.348" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.339 0.113 0.339"/></geometry></collision>
  </link>
  <!-- Ball screw and stepper, 10 mm a turn -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="0.565 -0.848 1.243"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.395" velocity="0.24" effort="578"/>
  </joint>
  <!-- Slid by hand and locked with a lever -->
  <joint name="tailstock_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="tailstock"/>
    <origin xyz="1.526 0 0.588"/>
    <axis xyz="-1 0 0"/>
    <limit lower="0" upper="0.185" velocity="0.48" effort="324"/>
  </joint>
  <!-- Snips on shop air at 6 bar -->
  <joint name="wire_cutter_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="wire_cutter"/>
    <origin xyz="-0.282 0.701 0.791"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.08" velocity="0.57" effort="858"/>
  </joint>
  <!-- Counterweighted; the operator pulls it up -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="1.695 0.791 1.017"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.414" velocity="0.39" effort="510"/>
  </joint>
  <!-- 3 M4 screws, sealed with paint -->
  <joint name="bead_camera_joint" type="fixed">
    <parent link="probe_slide"/>
    <child link="bead_camera"/>
    <origin xyz="0.203 0.068 -0.045"/>
  </joint>
  <!-- Twin rams, 138 bar from the power pack -->
  <joint name="positioner_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="positioner_tilt"/>
    <origin xyz="0.791 0 0.588"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.09" upper="0.48" velocity="3.0" effort="331"/>
  </joint>
  <!-- AC servo through a cycloidal reducer, 156:1 -->
  <joint name="arm_turret_joint" type="revolute">
    <parent link="base_link"/>
    <child link="arm_turret"/>
    <origin xyz="-0.678 0 0.508"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.45" upper="1.34" velocity="2.4" effort="202"/>
  </joint>
  <!-- Rodless air cylinder, throttled to close slowly -->
  <joint name="guard_door_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="1.921 -0.565 1.13"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="1.083" velocity="0.42" effort="447"/>
  </joint>
  <!-- Servo with a slip ring for the return current -->
  <joint name="turntable_joint" type="continuous">
    <parent link="positioner_tilt"/>
    <child link="turntable"/>
    <origin xyz="0 0 0.181"/>
    <axis xyz="0 0 1"/>
    <limit velocity="13.1" effort="559"/>
  </joint>
  <!-- Plain hinges with a closing spring -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="-1.582 1.243 1.13"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.54" upper="0.76" velocity="2.5" effort="500"/>
  </joint>
  <!-- Takes 3 l/min of ISO 46 -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="turntable"/>
    <child link="vise_jaw"/>
    <origin xyz="-0.237 0 0.062"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.16" velocity="0.50" effort="380"/>
  </joint>
  <!-- A vane actuator on compressed air turns it from the spatter -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="0.271 0 -0.068"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.96" upper="0.85" velocity="2.4" effort="240"/>
  </joint>
  <!-- Brake holds when the 400 V supply drops -->
  <joint name="arm_lower_joint" type="revolute">
    <parent link="arm_turret"/>
    <child link="arm_lower"/>
    <origin xyz="0.17 0 0.226"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.15" upper="1.26" velocity="2.1" effort="805"/>
  </joint>
  <!-- Swing clamp; a check valve keeps the oil in -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="0.271 0 0.079"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.11" upper="1.24" velocity="3.6" effort="128"/>
  </joint>
  <!-- Pulled round by the wire, with a drag brake -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="arm_turret"/>
    <child link="wire_spool"/>
    <origin xyz="-0.249 0.181 0.429"/>
    <axis xyz="0 1 0"/>
    <limit velocity="21.6" effort="409"/>
  </joint>
</robot>
