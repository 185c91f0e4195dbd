<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <inertial><mass value="1307.771"/><inertia ixx="734" iyy="1.3e+03" izz="2.03e+03" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="3.456 2.592 0.13"/></geometry></collision>
  </link>
  <link name="tailstock">
    <inertial><mass value="20.39"/><inertia ixx="0.198" iyy="0.198" izz="0.128" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/tailstock.stl"/></geometry></visual>
    <collision><geometry><box size="0.194 0.194 0.281"/></geometry></collision>
  </link>
  <link name="arm_turret">
    <inertial><mass value="103.7"/><inertia ixx="2.36" iyy="2.36" izz="2.91" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/arm_turret.stl"/></geometry></visual>
    <collision><geometry><box size="0.41 0.41 0.324"/></geometry></collision>
  </link>
  <link name="guard_door">
    <visual><geometry><mesh filename="package://cell_b/meshes/guard_door.stl"/></geometry></visual>
    <collision><geometry><box size="0.032 1.188 2.052"/></geometry></collision>
  </link>
  <link name="probe_slide">
    <inertial><mass value="3.04"/><inertia ixx="0.00253" iyy="0.0811" izz="0.0815" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/probe_slide.stl"/></geometry></visual>
    <collision><geometry><box size="0.562 0.076 0.065"/></geometry></collision>
  </link>
  <link name="positioner_tilt">
    <inertial><mass value="179.262"/><inertia ixx="3.78" iyy="9.23" izz="11.6" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.756 0.454 0.216"/></geometry></collision>
  </link>
  <link name="bead_camera">
    <inertial><mass value="0.229"/><inertia ixx="0.000187" iyy="0.000187" izz="9.16e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/bead_camera.stl"/></geometry></visual>
    <collision><geometry><box size="0.049 0.049 0.086"/></geometry></collision>
  </link>
  <link name="wire_spool">
    <inertial><mass value="23.638"/><inertia ixx="0.23" iyy="0.414" izz="0.23" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/wire_spool.stl"/></geometry></visual>
    <collision><geometry><box size="0.324 0.108 0.324"/></geometry></collision>
  </link>
  <link name="wire_cutter">
    <visual><geometry><mesh filename="package://cell_b/meshes/wire_cutter.stl"/></geometry></visual>
    <collision><geometry><box size="0.065 0.13 0.054"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <inertial><mass value="5.563"/><inertia ixx="0.784" iyy="0.346" izz="0.438" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/glare_screen.stl"/></geometry></visual>
    <collision><geometry><box size="0.006 0.972 0.864"/></geometry></collision>
  </link>
  <link name="interlock_bolt">
    <inertial><mass value="0.138"/><inertia ixx="0.000117" iyy="1.68e-05" izz="0.000117" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/interlock_bolt.stl"/></geometry></visual>
    <collision><geometry><box size="0.027 0.097 0.027"/></geometry></collision>
  </link>
  <link name="seam_scanner">
    <inertial><mass value="0.796"/><inertia ixx="0.00128" iyy="0.00175" izz="0.000783" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/seam_scanner.stl"/></geometry></visual>
    <collision><geometry><box size="0.097 0.049 0.13"/></geometry></collision>
  </link>
  <link name="turntable">
    <inertial><mass value="40.478"/><inertia ixx="1.52" iyy="1.52" izz="3.03" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/turntable.stl"/></geometry></visual>
    <collision><geometry><box size="0.67 0.67 0.043"/></geometry></collision>
  </link>
  <link name="vise_jaw">
    <inertial><mass value="1.456"/><inertia ixx="0.00636" iyy="0.00105" izz="0.00601" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/vise_jaw.stl"/></geometry></visual>
    <collision><geometry><box size="0.054 0.216 0.076"/></geometry></collision>
  </link>
  <link name="part_clamp">
    <inertial><mass value="0.992"/><inertia ixx="0.000502" iyy="0.00252" izz="0.00232" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/part_clamp.stl"/></geometry></visual>
    <collision><geometry><box size="0.162 0.043 0.065"/></geometry></collision>
  </link>
  <link name="fence_gate">
    <inertial><mass value="59.514"/><inertia ixx="24.6" iyy="20.9" izz="3.71" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/meshes/fence_gate.stl"/></geometry></visual>
    <collision><geometry><box size="0.032 0.864 2.052"/></geometry></collision>
  </link>
  <!-- Slid by hand and locked with a lever -->
  <joint name="tailstock_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="tailstock"/>
    <origin xyz="1.458 0 0.562"/>
    <axis xyz="-1 0 0"/>
    <limit lower="0" upper="0.185" velocity="0.28" effort="283"/>
  </joint>
  <!-- AC servo through a cycloidal reducer, 135:1 -->
  <joint name="arm_turret_joint" type="revolute">
    <parent link="base_link"/>
    <child link="arm_turret"/>
    <origin xyz="-0.648 0 0.486"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.30" upper="1.07" velocity="3.4" effort="71"/>
  </joint>
  <!-- Rodless air cylinder, throttled to close slowly -->
  <joint name="guard_door_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="1.836 -0.54 1.08"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="1.254" velocity="0.34" effort="371"/>
  </joint>
  <!-- Ball screw and stepper, 5 mm a turn -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="0.54 -0.81 1.188"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.276" velocity="0.44" effort="719"/>
  </joint>
  <!-- Twin rams, 149 bar from the power pack -->
  <joint name="positioner_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="positioner_tilt"/>
    <origin xyz="0.756 0 0.562"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.38" upper="0.35" velocity="1.6" effort="78"/>
  </joint>
  <!-- 4 M4 screws, sealed with paint -->
  <joint name="bead_camera_joint" type="fixed">
    <parent link="probe_slide"/>
    <child link="bead_camera"/>
    <origin xyz="0.194 0.065 -0.043"/>
  </joint>
  <!-- Pulled round by the wire, with a drag brake -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="arm_turret"/>
    <child link="wire_spool"/>
    <origin xyz="-0.238 0.173 0.41"/>
    <axis xyz="0 1 0"/>
    <limit velocity="4.7" effort="385"/>
  </joint>
  <!-- Snips on shop air at 7 bar -->
  <joint name="wire_cutter_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="wire_cutter"/>
    <origin xyz="-0.27 0.67 0.756"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.094" velocity="0.25" effort="280"/>
  </joint>
  <!-- Counterweighted; the operator pulls it up -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="1.62 0.756 0.972"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.702" velocity="0.53" effort="383"/>
  </joint>
  <!-- 24 V solenoid -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="0 0.605 0.054"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.052" velocity="0.34" effort="227"/>
  </joint>
  <!-- A vane actuator on compressed air turns it from the spatter -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="0.259 0 -0.065"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.34" upper="0.46" velocity="0.5" effort="521"/>
  </joint>
  <!-- Servo with a slip ring for the return current -->
  <joint name="turntable_joint" type="continuous">
    <parent link="positioner_tilt"/>
    <child link="turntable"/>
    <origin xyz="0 0 0.173"/>
    <axis xyz="0 0 1"/>
    <limit velocity="7.8" effort="665"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="turntable"/>
    <child link="vise_jaw"/>
    <origin xyz="-0.227 0 0.059"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.092" velocity="0.57" effort="521"/>
  </joint>
  <!-- Swing clamp; a check valve keeps the oil in -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="0.259 0 0.076"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.30" upper="0.80" velocity="2.9" effort="347"/>
  </joint>
  <!-- Plain hinges with a closing spring -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="-1.512 1.188 1.08"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.05" upper="0.37" velocity="1.6" effort="706"/>
  </joint>
</robot>
