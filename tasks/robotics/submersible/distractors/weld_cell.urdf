<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <collision><geometry><box size="0.604 1.292 0.972"/></geometry></collision>
  </link>
  <link name="torch_boom">
    <collision><geometry><box size="0.169 0.416 0.374"/></geometry></collision>
  </link>
  <link name="torch_wrist">
    <visual><geometry><mesh filename="package://cell_b/torch_wrist.stl"/></geometry></visual>
  </link>
  <link name="torch">
    <visual><geometry><mesh filename="package://cell_b/torch.stl"/></geometry></visual>
  </link>
  <link name="turntable">
    <collision><geometry><box size="0.338 0.222 0.2"/></geometry></collision>
  </link>
  <link name="part_clamp">
    <collision><geometry><box size="0.266 0.291 0.318"/></geometry></collision>
  </link>
  <link name="guard_door">
    <collision><geometry><box size="0.393 0.363 0.184"/></geometry></collision>
  </link>
  <link name="interlock_bolt">
    <collision><geometry><box size="0.4 0.209 0.327"/></geometry></collision>
  </link>
  <link name="camera_swivel">
    <visual><geometry><mesh filename="package://cell_b/camera_swivel.stl"/></geometry></visual>
  </link>
  <link name="gauge_tip">
    <visual><geometry><mesh filename="package://cell_b/gauge_tip.stl"/></geometry></visual>
  </link>
  <link name="vise_jaw">
    <collision><geometry><box size="0.218 0.327 0.209"/></geometry></collision>
  </link>
  <link name="locating_pin">
    <collision><geometry><box size="0.158 0.245 0.417"/></geometry></collision>
  </link>
  <link name="wire_spool">
    <inertial><mass value="14.237"/><inertia ixx="0.196" iyy="0.0602" izz="0.216" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.184 0.385 0.13"/></geometry></collision>
  </link>
  <link name="wire_feeder">
    <collision><geometry><box size="0.204 0.379 0.288"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <collision><geometry><box size="0.241 0.301 0.224"/></geometry></collision>
  </link>
  <link name="probe_slide">
    <collision><geometry><box size="0.122 0.382 0.402"/></geometry></collision>
  </link>
  <link name="seam_scanner">
    <collision><geometry><box size="0.197 0.21 0.171"/></geometry></collision>
  </link>
  <link name="fence_gate">
    <collision><geometry><box size="0.287 0.155 0.135"/></geometry></collision>
  </link>
  <link name="probe_slide_2">
    <collision><geometry><box size="0.225 0.404 0.314"/></geometry></collision>
  </link>
  <link name="seam_scanner_2">
    <visual><geometry><mesh filename="package://cell_b/seam_scanner_2.stl"/></geometry></visual>
  </link>
  <link name="turntable_2">
    <visual><geometry><mesh filename="package://cell_b/turntable_2.stl"/></geometry></visual>
  </link>
  <link name="part_clamp_2">
    <visual><geometry><mesh filename="package://cell_b/part_clamp_2.stl"/></geometry></visual>
  </link>
  <link name="wire_spool_2">
    <visual><geometry><mesh filename="package://cell_b/wire_spool_2.stl"/></geometry></visual>
  </link>
  <link name="wire_feeder_2">
    <collision><geometry><box size="0.338 0.254 0.181"/></geometry></collision>
  </link>
  <!-- 24 V servo with brake -->
  <joint name="torch_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom"/>
    <origin xyz="-0.055 0.743 -0.563"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.47" upper="0.79" effort="4" velocity="0.5"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="torch_wrist_joint" type="revolute">
    <parent link="torch_boom"/>
    <child link="torch_wrist"/>
    <origin xyz="-0.327 -0.139 0.546"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.56" upper="0.42" effort="106" velocity="0.8"/>
  </joint>
  <!-- Offset measured by Hana Zhang -->
  <joint name="torch_joint" type="fixed">
    <parent link="torch_wrist"/>
    <child link="torch"/>
    <origin xyz="-0.576 -0.08 0.735"/>
  </joint>
  <!-- Oil at 208 bar -->
  <joint name="turntable_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable"/>
    <origin xyz="-0.829 0.529 -0.224"/>
    <axis xyz="0 1 0"/>
    <limit effort="38" velocity="20.6"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="0.374 0.63 -0.323"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.65" upper="1.32" effort="163" velocity="3.9"/>
  </joint>
  <!-- Air at 4 bar -->
  <joint name="guard_door_joint" type="revolute">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="0.338 -0.656 0.754"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.71" upper="2.18" effort="84" velocity="2.0"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="0.052 0.644 0.185"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.227" effort="509" velocity="0.25"/>
  </joint>
  <!-- Windings run hot above 4 A -->
  <joint name="camera_swivel_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel"/>
    <origin xyz="0.526 -0.01 0.126"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.54" upper="0.92" effort="98" velocity="2.2"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="gauge_tip_joint" type="prismatic">
    <parent link="camera_swivel"/>
    <child link="gauge_tip"/>
    <origin xyz="-0.192 0.121 -0.539"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.194" effort="80" velocity="0.24"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="vise_jaw"/>
    <origin xyz="0.328 0.153 0.839"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.219" effort="861" velocity="0.12"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="locating_pin_joint" type="prismatic">
    <parent link="vise_jaw"/>
    <child link="locating_pin"/>
    <origin xyz="0.32 0.034 0.398"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.058" effort="365" velocity="0.38"/>
  </joint>
  <!-- Stepper, 2.3 A a phase -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool"/>
    <origin xyz="0.82 -0.013 -0.034"/>
    <axis xyz="0 1 0"/>
    <limit effort="67" velocity="20.3"/>
  </joint>
  <!-- Takes 6 l/min of ISO 46 fluid -->
  <joint name="wire_feeder_joint" type="prismatic">
    <parent link="wire_spool"/>
    <child link="wire_feeder"/>
    <origin xyz="-0.028 -0.594 0.626"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.280" effort="341" velocity="0.50"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="0.485 -0.228 -0.15"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.222" effort="202" velocity="0.54"/>
  </joint>
  <!-- Brushless, 150:1 gearing -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="0.689 -0.188 0.328"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.221" effort="139" velocity="0.43"/>
  </joint>
  <!-- Takes 8 l/min of ISO 46 fluid -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="0.347 0.416 0.637"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.06" upper="0.57" effort="177" velocity="1.3"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="0.309 -0.031 -0.637"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.66" upper="1.08" effort="109" velocity="3.1"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="probe_slide_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide_2"/>
    <origin xyz="0.322 -0.661 0.833"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.109" effort="176" velocity="0.25"/>
  </joint>
  <!-- Stepper, 2.1 A a phase -->
  <joint name="seam_scanner_2_joint" type="revolute">
    <parent link="probe_slide_2"/>
    <child link="seam_scanner_2"/>
    <origin xyz="0.079 0.035 -0.587"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.23" upper="1.82" effort="33" velocity="2.3"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="turntable_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable_2"/>
    <origin xyz="0.177 0.16 0.05"/>
    <axis xyz="0 1 0"/>
    <limit effort="12" velocity="19.2"/>
  </joint>
  <!-- Air at 4 bar -->
  <joint name="part_clamp_2_joint" type="revolute">
    <parent link="turntable_2"/>
    <child link="part_clamp_2"/>
    <origin xyz="-0.83 0.774 0.177"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.66" upper="0.78" effort="152" velocity="3.8"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="wire_spool_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool_2"/>
    <origin xyz="-0.205 -0.436 0.332"/>
    <axis xyz="1 0 0"/>
    <limit effort="49" velocity="18.8"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="wire_feeder_2_joint" type="prismatic">
    <parent link="wire_spool_2"/>
    <child link="wire_feeder_2"/>
    <origin xyz="-0.439 0.055 0.151"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.290" effort="89" velocity="0.20"/>
  </joint>
</robot>
