<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <collision><geometry><box size="0.728 1.268 0.628"/></geometry></collision>
  </link>
  <link name="torch_boom">
    <visual><geometry><mesh filename="package://cell_b/torch_boom.stl"/></geometry></visual>
  </link>
  <link name="torch_wrist">
    <inertial><mass value="17.039"/><inertia ixx="0.232" iyy="0.147" izz="0.326" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/torch_wrist.stl"/></geometry></visual>
  </link>
  <link name="torch">
    <visual><geometry><mesh filename="package://cell_b/torch.stl"/></geometry></visual>
  </link>
  <link name="probe_slide">
    <collision><geometry><box size="0.348 0.346 0.343"/></geometry></collision>
  </link>
  <link name="seam_scanner">
    <visual><geometry><mesh filename="package://cell_b/seam_scanner.stl"/></geometry></visual>
  </link>
  <link name="guard_door">
    <collision><geometry><box size="0.207 0.416 0.322"/></geometry></collision>
  </link>
  <link name="interlock_bolt">
    <collision><geometry><box size="0.219 0.161 0.215"/></geometry></collision>
  </link>
  <link name="vise_jaw">
    <inertial><mass value="47.67"/><inertia ixx="1.22" iyy="1.07" izz="1.14" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/vise_jaw.stl"/></geometry></visual>
  </link>
  <link name="locating_pin">
    <inertial><mass value="6.054"/><inertia ixx="0.0716" iyy="0.0311" izz="0.0578" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/locating_pin.stl"/></geometry></visual>
  </link>
  <link name="turntable">
    <visual><geometry><mesh filename="package://cell_b/turntable.stl"/></geometry></visual>
  </link>
  <link name="part_clamp">
    <collision><geometry><box size="0.35 0.168 0.225"/></geometry></collision>
  </link>
  <link name="camera_swivel">
    <visual><geometry><mesh filename="package://cell_b/camera_swivel.stl"/></geometry></visual>
  </link>
  <link name="gauge_tip">
    <collision><geometry><box size="0.404 0.318 0.154"/></geometry></collision>
  </link>
  <link name="fence_gate">
    <collision><geometry><box size="0.301 0.156 0.22"/></geometry></collision>
  </link>
  <link name="wire_spool">
    <visual><geometry><mesh filename="package://cell_b/wire_spool.stl"/></geometry></visual>
  </link>
  <link name="wire_feeder">
    <visual><geometry><mesh filename="package://cell_b/wire_feeder.stl"/></geometry></visual>
  </link>
  <link name="camera_swivel_2">
    <collision><geometry><box size="0.382 0.401 0.259"/></geometry></collision>
  </link>
  <link name="gauge_tip_2">
    <collision><geometry><box size="0.321 0.358 0.171"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <visual><geometry><mesh filename="package://cell_b/glare_screen.stl"/></geometry></visual>
  </link>
  <link name="torch_boom_2">
    <inertial><mass value="13.623"/><inertia ixx="0.208" iyy="0.114" izz="0.217" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/torch_boom_2.stl"/></geometry></visual>
  </link>
  <link name="torch_wrist_2">
    <visual><geometry><mesh filename="package://cell_b/torch_wrist_2.stl"/></geometry></visual>
  </link>
  <link name="torch_2">
    <visual><geometry><mesh filename="package://cell_b/torch_2.stl"/></geometry></visual>
  </link>
  <!-- Windings run hot above 9 A -->
  <joint name="torch_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom"/>
    <origin xyz="-0.316 0.327 -0.837"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.16" upper="2.63" effort="94" velocity="3.5"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="torch_wrist_joint" type="revolute">
    <parent link="torch_boom"/>
    <child link="torch_wrist"/>
    <origin xyz="0.366 0.111 0.474"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.30" upper="2.38" effort="67" velocity="0.5"/>
  </joint>
  <!-- Offset measured by Noor Chaudhry -->
  <joint name="torch_joint" type="fixed">
    <parent link="torch_wrist"/>
    <child link="torch"/>
    <origin xyz="0.448 0.342 -0.222"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="-0.388 -0.761 0.477"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.039" effort="845" velocity="0.55"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="0.164 -0.255 0.549"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.36" upper="0.78" effort="180" velocity="2.3"/>
  </joint>
  <!-- Oil at 135 bar -->
  <joint name="guard_door_joint" type="revolute">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="0.209 0.072 -0.056"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.37" upper="2.44" effort="153" velocity="0.8"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="-0.689 -0.093 0.524"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.131" effort="46" velocity="0.37"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="vise_jaw"/>
    <origin xyz="-0.329 0.685 -0.272"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.124" effort="517" velocity="0.35"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="locating_pin_joint" type="prismatic">
    <parent link="vise_jaw"/>
    <child link="locating_pin"/>
    <origin xyz="-0.022 -0.782 -0.331"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.235" effort="373" velocity="0.18"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="turntable_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable"/>
    <origin xyz="-0.111 0.371 0.763"/>
    <axis xyz="0 0 1"/>
    <limit effort="16" velocity="24.9"/>
  </joint>
  <!-- Brushless, 80:1 gearing -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="-0.298 0.801 0.799"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.88" upper="2.68" effort="69" velocity="0.8"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="camera_swivel_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel"/>
    <origin xyz="-0.732 0.269 0.62"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.44" upper="1.90" effort="79" velocity="1.0"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="gauge_tip_joint" type="prismatic">
    <parent link="camera_swivel"/>
    <child link="gauge_tip"/>
    <origin xyz="0.761 -0.539 -0.36"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.098" effort="438" velocity="0.17"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="0.418 0.287 -0.272"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.70" upper="2.08" effort="35" velocity="1.9"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool"/>
    <origin xyz="0.338 0.439 -0.023"/>
    <axis xyz="0 -1 0"/>
    <limit effort="19" velocity="11.3"/>
  </joint>
  <!-- Stepper, 3.0 A a phase -->
  <joint name="wire_feeder_joint" type="prismatic">
    <parent link="wire_spool"/>
    <child link="wire_feeder"/>
    <origin xyz="0.046 -0.118 0.094"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.286" effort="276" velocity="0.51"/>
  </joint>
  <!-- Oil at 200 bar -->
  <joint name="camera_swivel_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel_2"/>
    <origin xyz="-0.394 -0.475 0.418"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.73" upper="2.17" effort="180" velocity="2.3"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="gauge_tip_2_joint" type="prismatic">
    <parent link="camera_swivel_2"/>
    <child link="gauge_tip_2"/>
    <origin xyz="0.424 0.711 0.192"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.278" effort="664" velocity="0.40"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="0.004 0.622 -0.48"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.115" effort="769" velocity="0.07"/>
  </joint>
  <!-- Brushless, 41:1 gearing -->
  <joint name="torch_boom_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom_2"/>
    <origin xyz="0.006 0.445 0.111"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.70" upper="0.72" effort="145" velocity="1.7"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="torch_wrist_2_joint" type="revolute">
    <parent link="torch_boom_2"/>
    <child link="torch_wrist_2"/>
    <origin xyz="0.161 -0.443 -0.554"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.73" upper="0.43" effort="136" velocity="3.2"/>
  </joint>
  <!-- Shimmed by 0.9 mm -->
  <joint name="torch_2_joint" type="fixed">
    <parent link="torch_wrist_2"/>
    <child link="torch_2"/>
    <origin xyz="-0.692 0.583 0.586"/>
  </joint>
</robot>
