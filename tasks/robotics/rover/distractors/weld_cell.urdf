<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <collision><geometry><box size="0.524 1.284 1.06"/></geometry></collision>
  </link>
  <link name="guard_door">
    <visual><geometry><mesh filename="package://cell_b/guard_door.stl"/></geometry></visual>
  </link>
  <link name="interlock_bolt">
    <collision><geometry><box size="0.368 0.382 0.372"/></geometry></collision>
  </link>
  <link name="turntable">
    <visual><geometry><mesh filename="package://cell_b/turntable.stl"/></geometry></visual>
  </link>
  <link name="part_clamp">
    <collision><geometry><box size="0.186 0.262 0.392"/></geometry></collision>
  </link>
  <link name="probe_slide">
    <visual><geometry><mesh filename="package://cell_b/probe_slide.stl"/></geometry></visual>
  </link>
  <link name="seam_scanner">
    <visual><geometry><mesh filename="package://cell_b/seam_scanner.stl"/></geometry></visual>
  </link>
  <link name="torch_boom">
    <visual><geometry><mesh filename="package://cell_b/torch_boom.stl"/></geometry></visual>
  </link>
  <link name="torch_wrist">
    <visual><geometry><mesh filename="package://cell_b/torch_wrist.stl"/></geometry></visual>
  </link>
  <link name="torch">
    <visual><geometry><mesh filename="package://cell_b/torch.stl"/></geometry></visual>
  </link>
  <link name="fence_gate">
    <inertial><mass value="60.773"/><inertia ixx="1.2" iyy="1.06" izz="1.35" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/fence_gate.stl"/></geometry></visual>
  </link>
  <link name="wire_spool">
    <collision><geometry><box size="0.125 0.31 0.365"/></geometry></collision>
  </link>
  <link name="wire_feeder">
    <collision><geometry><box size="0.158 0.397 0.184"/></geometry></collision>
  </link>
  <link name="vise_jaw">
    <collision><geometry><box size="0.184 0.194 0.203"/></geometry></collision>
  </link>
  <link name="locating_pin">
    <visual><geometry><mesh filename="package://cell_b/locating_pin.stl"/></geometry></visual>
  </link>
  <link name="camera_swivel">
    <collision><geometry><box size="0.146 0.187 0.212"/></geometry></collision>
  </link>
  <link name="gauge_tip">
    <visual><geometry><mesh filename="package://cell_b/gauge_tip.stl"/></geometry></visual>
  </link>
  <link name="glare_screen">
    <visual><geometry><mesh filename="package://cell_b/glare_screen.stl"/></geometry></visual>
  </link>
  <link name="wire_spool_2">
    <collision><geometry><box size="0.339 0.323 0.321"/></geometry></collision>
  </link>
  <link name="wire_feeder_2">
    <inertial><mass value="11.699"/><inertia ixx="0.0655" iyy="0.0815" izz="0.05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/wire_feeder_2.stl"/></geometry></visual>
  </link>
  <link name="camera_swivel_2">
    <collision><geometry><box size="0.187 0.31 0.319"/></geometry></collision>
  </link>
  <link name="gauge_tip_2">
    <collision><geometry><box size="0.377 0.266 0.248"/></geometry></collision>
  </link>
  <link name="turntable_2">
    <collision><geometry><box size="0.152 0.316 0.247"/></geometry></collision>
  </link>
  <link name="part_clamp_2">
    <collision><geometry><box size="0.174 0.29 0.341"/></geometry></collision>
  </link>
  <link name="vise_jaw_2">
    <collision><geometry><box size="0.334 0.378 0.412"/></geometry></collision>
  </link>
  <link name="locating_pin_2">
    <visual><geometry><mesh filename="package://cell_b/locating_pin_2.stl"/></geometry></visual>
  </link>
  <!-- Spool valve weeps oil when cold -->
  <joint name="guard_door_joint" type="revolute">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="-0.261 -0.481 0.426"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.23" upper="1.70" effort="86" velocity="4.0"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="-0.349 0.787 0.172"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.165" effort="210" velocity="0.07"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="turntable_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable"/>
    <origin xyz="-0.684 -0.367 -0.727"/>
    <axis xyz="0 -1 0"/>
    <limit effort="57" velocity="17.5"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="-0.062 -0.261 -0.08"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.22" upper="2.61" effort="84" velocity="2.8"/>
  </joint>
  <!-- Stepper, 2.9 A a phase -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="-0.592 -0.067 0.005"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.192" effort="120" velocity="0.16"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="0.204 0.792 -0.383"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.02" upper="1.77" effort="149" velocity="0.7"/>
  </joint>
  <!-- Brushless, 102:1 gearing -->
  <joint name="torch_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom"/>
    <origin xyz="-0.821 -0.637 -0.7"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.52" upper="1.42" effort="121" velocity="1.2"/>
  </joint>
  <!-- Oil at 196 bar -->
  <joint name="torch_wrist_joint" type="revolute">
    <parent link="torch_boom"/>
    <child link="torch_wrist"/>
    <origin xyz="-0.8 -0.627 -0.393"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.89" upper="2.06" effort="178" velocity="2.6"/>
  </joint>
  <!-- 8 M5 bolts -->
  <joint name="torch_joint" type="fixed">
    <parent link="torch_wrist"/>
    <child link="torch"/>
    <origin xyz="-0.192 0.39 -0.498"/>
  </joint>
  <!-- Windings run hot above 9 A -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="0.748 -0.021 0.57"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.95" upper="1.83" effort="141" velocity="0.7"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool"/>
    <origin xyz="0.785 -0.268 -0.029"/>
    <axis xyz="0 -1 0"/>
    <limit effort="87" velocity="14.6"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="wire_feeder_joint" type="prismatic">
    <parent link="wire_spool"/>
    <child link="wire_feeder"/>
    <origin xyz="-0.363 0.414 0.522"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.158" effort="609" velocity="0.28"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="vise_jaw"/>
    <origin xyz="-0.392 -0.118 -0.718"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.237" effort="752" velocity="0.10"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="locating_pin_joint" type="prismatic">
    <parent link="vise_jaw"/>
    <child link="locating_pin"/>
    <origin xyz="-0.058 0.824 0.14"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.021" effort="874" velocity="0.24"/>
  </joint>
  <!-- Takes 2 l/min of ISO 46 fluid -->
  <joint name="camera_swivel_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel"/>
    <origin xyz="0.536 0.359 0.492"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.45" upper="1.08" effort="23" velocity="0.9"/>
  </joint>
  <!-- Takes 4 l/min of ISO 46 fluid -->
  <joint name="gauge_tip_joint" type="prismatic">
    <parent link="camera_swivel"/>
    <child link="gauge_tip"/>
    <origin xyz="0.235 0.492 0.051"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.022" effort="78" velocity="0.48"/>
  </joint>
  <!-- Air at 7 bar -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="0.085 0.817 -0.322"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.179" effort="480" velocity="0.25"/>
  </joint>
  <!-- Oil at 148 bar -->
  <joint name="wire_spool_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool_2"/>
    <origin xyz="-0.425 -0.348 -0.48"/>
    <axis xyz="0 -1 0"/>
    <limit effort="57" velocity="4.6"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="wire_feeder_2_joint" type="prismatic">
    <parent link="wire_spool_2"/>
    <child link="wire_feeder_2"/>
    <origin xyz="-0.605 -0.074 0.339"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.250" effort="211" velocity="0.18"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="camera_swivel_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel_2"/>
    <origin xyz="-0.151 0.437 0.217"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.47" upper="2.21" effort="62" velocity="2.0"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="gauge_tip_2_joint" type="prismatic">
    <parent link="camera_swivel_2"/>
    <child link="gauge_tip_2"/>
    <origin xyz="-0.069 -0.214 -0.258"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.028" effort="281" velocity="0.10"/>
  </joint>
  <!-- Windings run hot above 4 A -->
  <joint name="turntable_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable_2"/>
    <origin xyz="0.123 0.124 0.669"/>
    <axis xyz="0 1 0"/>
    <limit effort="13" velocity="13.4"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="part_clamp_2_joint" type="revolute">
    <parent link="turntable_2"/>
    <child link="part_clamp_2"/>
    <origin xyz="0.57 -0.766 -0.749"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.70" upper="1.28" effort="144" velocity="1.1"/>
  </joint>
  <!-- Brushless, 65:1 gearing -->
  <joint name="vise_jaw_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="vise_jaw_2"/>
    <origin xyz="-0.595 -0.203 0.385"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.189" effort="177" velocity="0.05"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="locating_pin_2_joint" type="prismatic">
    <parent link="vise_jaw_2"/>
    <child link="locating_pin_2"/>
    <origin xyz="0.753 -0.759 -0.755"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.282" effort="482" velocity="0.49"/>
  </joint>
</robot>
