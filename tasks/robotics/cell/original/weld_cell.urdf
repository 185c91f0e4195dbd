<?xml version="1.0" encoding="UTF-8"?>
<robot name="cell_b">
  <link name="base_link">
    <collision><geometry><box size="1.276 0.504 1.232"/></geometry></collision>
  </link>
  <link name="wire_spool">
    <visual><geometry><mesh filename="package://cell_b/wire_spool.stl"/></geometry></visual>
  </link>
  <link name="wire_feeder">
    <collision><geometry><box size="0.368 0.188 0.34"/></geometry></collision>
  </link>
  <link name="vise_jaw">
    <visual><geometry><mesh filename="package://cell_b/vise_jaw.stl"/></geometry></visual>
  </link>
  <link name="locating_pin">
    <collision><geometry><box size="0.229 0.236 0.288"/></geometry></collision>
  </link>
  <link name="guard_door">
    <collision><geometry><box size="0.154 0.308 0.321"/></geometry></collision>
  </link>
  <link name="interlock_bolt">
    <visual><geometry><mesh filename="package://cell_b/interlock_bolt.stl"/></geometry></visual>
  </link>
  <link name="camera_swivel">
    <visual><geometry><mesh filename="package://cell_b/camera_swivel.stl"/></geometry></visual>
  </link>
  <link name="gauge_tip">
    <collision><geometry><box size="0.299 0.348 0.363"/></geometry></collision>
  </link>
  <link name="glare_screen">
    <visual><geometry><mesh filename="package://cell_b/glare_screen.stl"/></geometry></visual>
  </link>
  <link name="probe_slide">
    <visual><geometry><mesh filename="package://cell_b/probe_slide.stl"/></geometry></visual>
  </link>
  <link name="seam_scanner">
    <visual><geometry><mesh filename="package://cell_b/seam_scanner.stl"/></geometry></visual>
  </link>
  <link name="turntable">
    <visual><geometry><mesh filename="package://cell_b/turntable.stl"/></geometry></visual>
  </link>
  <link name="part_clamp">
    <collision><geometry><box size="0.369 0.366 0.415"/></geometry></collision>
  </link>
  <link name="torch_boom">
    <visual><geometry><mesh filename="package://cell_b/torch_boom.stl"/></geometry></visual>
  </link>
  <link name="torch_wrist">
    <collision><geometry><box size="0.334 0.333 0.297"/></geometry></collision>
  </link>
  <link name="torch">
    <inertial><mass value="18.5"/><inertia ixx="0.286" iyy="0.249" izz="0.0991" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/torch.stl"/></geometry></visual>
  </link>
  <link name="turntable_2">
    <visual><geometry><mesh filename="package://cell_b/turntable_2.stl"/></geometry></visual>
  </link>
  <link name="part_clamp_2">
    <visual><geometry><mesh filename="package://cell_b/part_clamp_2.stl"/></geometry></visual>
  </link>
  <link name="fence_gate">
    <collision><geometry><box size="0.189 0.389 0.129"/></geometry></collision>
  </link>
  <link name="camera_swivel_2">
    <visual><geometry><mesh filename="package://cell_b/camera_swivel_2.stl"/></geometry></visual>
  </link>
  <link name="gauge_tip_2">
    <collision><geometry><box size="0.35 0.151 0.167"/></geometry></collision>
  </link>
  <link name="torch_boom_2">
    <visual><geometry><mesh filename="package://cell_b/torch_boom_2.stl"/></geometry></visual>
  </link>
  <link name="torch_wrist_2">
    <collision><geometry><box size="0.239 0.193 0.232"/></geometry></collision>
  </link>
  <link name="torch_2">
    <collision><geometry><box size="0.212 0.162 0.273"/></geometry></collision>
  </link>
  <link name="guard_door_2">
    <collision><geometry><box size="0.147 0.334 0.155"/></geometry></collision>
  </link>
  <link name="interlock_bolt_2">
    <collision><geometry><box size="0.203 0.307 0.15"/></geometry></collision>
  </link>
  <link name="wire_spool_2">
    <collision><geometry><box size="0.286 0.152 0.206"/></geometry></collision>
  </link>
  <link name="wire_feeder_2">
    <inertial><mass value="27.935"/><inertia ixx="0.298" iyy="0.621" izz="0.43" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://cell_b/wire_feeder_2.stl"/></geometry></visual>
  </link>
  <!-- Spool valve weeps oil when cold -->
  <joint name="wire_spool_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool"/>
    <origin xyz="-0.174 0.562 -0.495"/>
    <axis xyz="1 0 0"/>
    <limit effort="87" velocity="20.7"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="wire_feeder_joint" type="prismatic">
    <parent link="wire_spool"/>
    <child link="wire_feeder"/>
    <origin xyz="-0.693 -0.217 0.149"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.113" effort="487" velocity="0.27"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="vise_jaw_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="vise_jaw"/>
    <origin xyz="0.427 0.468 0.478"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.283" effort="95" velocity="0.19"/>
  </joint>
  <!-- 24 V servo with brake -->
  <joint name="locating_pin_joint" type="prismatic">
    <parent link="vise_jaw"/>
    <child link="locating_pin"/>
    <origin xyz="0.042 0.835 0.503"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.097" effort="354" velocity="0.24"/>
  </joint>
  <!-- Windings run hot above 4 A -->
  <joint name="guard_door_joint" type="revolute">
    <parent link="base_link"/>
    <child link="guard_door"/>
    <origin xyz="0.226 0.566 -0.013"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.50" upper="2.12" effort="43" velocity="1.1"/>
  </joint>
  <!-- Takes 6 l/min of ISO 46 fluid -->
  <joint name="interlock_bolt_joint" type="prismatic">
    <parent link="guard_door"/>
    <child link="interlock_bolt"/>
    <origin xyz="0.429 0.549 0.35"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.091" effort="369" velocity="0.13"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="camera_swivel_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel"/>
    <origin xyz="0.666 0.666 0.344"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.27" upper="1.49" effort="102" velocity="3.5"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="gauge_tip_joint" type="prismatic">
    <parent link="camera_swivel"/>
    <child link="gauge_tip"/>
    <origin xyz="-0.669 0.092 -0.65"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.254" effort="541" velocity="0.54"/>
  </joint>
  <!-- Stepper, 2.9 A a phase -->
  <joint name="glare_screen_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="glare_screen"/>
    <origin xyz="0.414 -0.24 -0.655"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.139" effort="281" velocity="0.46"/>
  </joint>
  <!-- Oil at 208 bar -->
  <joint name="probe_slide_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="probe_slide"/>
    <origin xyz="-0.757 0.56 0.223"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.277" effort="122" velocity="0.26"/>
  </joint>
  <!-- Oil at 131 bar -->
  <joint name="seam_scanner_joint" type="revolute">
    <parent link="probe_slide"/>
    <child link="seam_scanner"/>
    <origin xyz="-0.511 -0.129 0.779"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.49" upper="1.05" effort="62" velocity="0.8"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="turntable_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable"/>
    <origin xyz="-0.643 0.749 -0.231"/>
    <axis xyz="0 0 1"/>
    <limit effort="75" velocity="22.5"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="part_clamp_joint" type="revolute">
    <parent link="turntable"/>
    <child link="part_clamp"/>
    <origin xyz="0.221 0.265 -0.764"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.50" upper="2.02" effort="37" velocity="0.8"/>
  </joint>
  <!-- Brushless, 116:1 gearing -->
  <joint name="torch_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom"/>
    <origin xyz="-0.629 0.684 0.122"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.45" upper="2.16" effort="29" velocity="2.6"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="torch_wrist_joint" type="revolute">
    <parent link="torch_boom"/>
    <child link="torch_wrist"/>
    <origin xyz="-0.453 -0.476 -0.265"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.03" upper="1.53" effort="25" velocity="3.5"/>
  </joint>
  <!-- Offset measured by Zainab Kariuki -->
  <joint name="torch_joint" type="fixed">
    <parent link="torch_wrist"/>
    <child link="torch"/>
    <origin xyz="0.144 -0.001 -0.784"/>
  </joint>
  <!-- Air at 5 bar -->
  <joint name="turntable_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="turntable_2"/>
    <origin xyz="0.038 -0.609 0.167"/>
    <axis xyz="0 0 1"/>
    <limit effort="31" velocity="21.0"/>
  </joint>
  <!-- Fed from the compressor, 4 mm tube -->
  <joint name="part_clamp_2_joint" type="revolute">
    <parent link="turntable_2"/>
    <child link="part_clamp_2"/>
    <origin xyz="0.598 0.706 0.308"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-2.29" upper="1.16" effort="119" velocity="2.8"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="fence_gate_joint" type="revolute">
    <parent link="base_link"/>
    <child link="fence_gate"/>
    <origin xyz="0.614 0.492 0.495"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.94" upper="1.72" effort="168" velocity="2.0"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="camera_swivel_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_swivel_2"/>
    <origin xyz="-0.483 0.606 0.424"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.85" upper="0.80" effort="79" velocity="1.7"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="gauge_tip_2_joint" type="prismatic">
    <parent link="camera_swivel_2"/>
    <child link="gauge_tip_2"/>
    <origin xyz="-0.394 -0.149 -0.497"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.090" effort="110" velocity="0.56"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="torch_boom_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="torch_boom_2"/>
    <origin xyz="0.301 0.315 -0.494"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.39" upper="1.02" effort="125" velocity="3.6"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="torch_wrist_2_joint" type="revolute">
    <parent link="torch_boom_2"/>
    <child link="torch_wrist_2"/>
    <origin xyz="0.151 -0.672 0.411"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.23" upper="2.04" effort="169" velocity="3.6"/>
  </joint>
  <!-- Shimmed by 1.4 mm -->
  <joint name="torch_2_joint" type="fixed">
    <parent link="torch_wrist_2"/>
    <child link="torch_2"/>
    <origin xyz="0.042 -0.633 0.786"/>
  </joint>
  <!-- Windings run hot above 4 A -->
  <joint name="guard_door_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="guard_door_2"/>
    <origin xyz="-0.351 0.448 -0.162"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.63" upper="1.13" effort="17" velocity="3.5"/>
  </joint>
  <!-- Takes 3 l/min of ISO 46 fluid -->
  <joint name="interlock_bolt_2_joint" type="prismatic">
    <parent link="guard_door_2"/>
    <child link="interlock_bolt_2"/>
    <origin xyz="-0.262 0.603 0.714"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.180" effort="547" velocity="0.24"/>
  </joint>
  <!-- Takes 9 l/min of ISO 46 fluid -->
  <joint name="wire_spool_2_joint" type="continuous">
    <parent link="base_link"/>
    <child link="wire_spool_2"/>
    <origin xyz="-0.407 -0.444 0.744"/>
    <axis xyz="0 -1 0"/>
    <limit effort="84" velocity="19.9"/>
  </joint>
  <!-- Stepper, 1.5 A a phase -->
  <joint name="wire_feeder_2_joint" type="prismatic">
    <parent link="wire_spool_2"/>
    <child link="wire_feeder_2"/>
    <origin xyz="0.813 -0.771 0.273"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.037" effort="134" velocity="0.30"/>
  </joint>
</robot>
