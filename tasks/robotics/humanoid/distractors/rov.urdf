<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <inertial><mass value="278.457"/><inertia ixx="13.5" iyy="22.5" izz="26.3" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.872 0.61 0.458"/></geometry></collision>
  </link>
  <link name="ctd_boom">
    <inertial><mass value="0.317"/><inertia ixx="2.56e-05" iyy="0.00555" izz="0.00555" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/ctd_boom.stl"/></geometry></visual>
    <collision><geometry><box size="0.458 0.022 0.022"/></geometry></collision>
  </link>
  <link name="lateral_thruster">
    <inertial><mass value="1.318"/><inertia ixx="0.00235" iyy="0.00377" izz="0.00235" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/lateral_thruster.stl"/></geometry></visual>
    <collision><geometry><box size="0.131 0.065 0.131"/></geometry></collision>
  </link>
  <link name="arm_slew">
    <inertial><mass value="1.103"/><inertia ixx="0.00158" iyy="0.00158" izz="0.00177" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.098 0.098 0.087"/></geometry></collision>
  </link>
  <link name="doppler_log">
    <inertial><mass value="1.279"/><inertia ixx="0.00199" iyy="0.00199" izz="0.00307" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.12 0.12 0.065"/></geometry></collision>
  </link>
  <link name="tail_fin">
    <inertial><mass value="0.388"/><inertia ixx="0.00139" iyy="0.00236" izz="0.000982" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/tail_fin.stl"/></geometry></visual>
    <collision><geometry><box size="0.174 0.009 0.207"/></geometry></collision>
  </link>
  <link name="grabber_arm">
    <inertial><mass value="2.166"/><inertia ixx="0.00181" iyy="0.032" izz="0.0317" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/grabber_arm.stl"/></geometry></visual>
    <collision><geometry><box size="0.414 0.065 0.076"/></geometry></collision>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="0.045"/><inertia ixx="7.44e-06" iyy="4.33e-05" izz="3.62e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/cutter_blade.stl"/></geometry></visual>
    <collision><geometry><box size="0.098 0.007 0.044"/></geometry></collision>
  </link>
  <link name="sonar_head">
    <inertial><mass value="0.707"/><inertia ixx="0.000786" iyy="0.000786" izz="0.000681" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/sonar_head.stl"/></geometry></visual>
    <collision><geometry><box size="0.076 0.076 0.087"/></geometry></collision>
  </link>
  <link name="ctd_probe">
    <inertial><mass value="0.554"/><inertia ixx="0.000222" iyy="0.00188" izz="0.00188" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/ctd_probe.stl"/></geometry></visual>
    <collision><geometry><box size="0.196 0.049 0.049"/></geometry></collision>
  </link>
  <link name="heave_thruster">
    <inertial><mass value="1.502"/><inertia ixx="0.00346" iyy="0.00346" izz="0.00586" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/heave_thruster.stl"/></geometry></visual>
    <collision><geometry><box size="0.153 0.153 0.065"/></geometry></collision>
  </link>
  <link name="stbd_pod">
    <inertial><mass value="4.937"/><inertia ixx="0.0118" iyy="0.0275" izz="0.0275" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/stbd_pod.stl"/></geometry></visual>
    <collision><geometry><box size="0.229 0.12 0.12"/></geometry></collision>
  </link>
  <link name="sample_drawer">
    <inertial><mass value="8.97"/><inertia ixx="0.0427" iyy="0.0871" izz="0.115" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/sample_drawer.stl"/></geometry></visual>
    <collision><geometry><box size="0.327 0.218 0.098"/></geometry></collision>
  </link>
  <link name="water_sampler">
    <inertial><mass value="1.075"/><inertia ixx="0.00653" iyy="0.00653" izz="0.000757" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/water_sampler.stl"/></geometry></visual>
    <collision><geometry><box size="0.065 0.065 0.262"/></geometry></collision>
  </link>
  <link name="claw_wrist">
    <inertial><mass value="0.43"/><inertia ixx="0.000303" iyy="0.000423" izz="0.000423" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.087 0.065 0.065"/></geometry></collision>
  </link>
  <link name="stbd_propeller">
    <inertial><mass value="1.063"/><inertia ixx="0.00477" iyy="0.00248" izz="0.00248" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/stbd_propeller.stl"/></geometry></visual>
    <collision><geometry><box size="0.033 0.164 0.164"/></geometry></collision>
  </link>
  <link name="claw">
    <inertial><mass value="0.127"/><inertia ixx="2.04e-05" iyy="0.000229" izz="0.000219" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/claw.stl"/></geometry></visual>
    <collision><geometry><box size="0.142 0.022 0.038"/></geometry></collision>
  </link>
  <!-- Swung out on deck and pinned -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="0.109 0.316 0.174"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.83" upper="1.04" velocity="0.6" effort="29"/>
  </joint>
  <!-- Current limited to 12 A by the tether -->
  <joint name="lateral_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="lateral_thruster"/>
    <origin xyz="0.207 0 -0.065"/>
    <axis xyz="0 1 0"/>
    <limit velocity="12.3" effort="152"/>
  </joint>
  <!-- 140 bar, biodegradable fluid -->
  <joint name="arm_slew_joint" type="revolute">
    <parent link="base_link"/>
    <child link="arm_slew"/>
    <origin xyz="0.382 -0.131 -0.185"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.55" upper="0.46" velocity="1.0" effort="106"/>
  </joint>
  <!-- Lever arm surveyed by Renée Mbeki -->
  <joint name="doppler_log_joint" type="fixed">
    <parent link="base_link"/>
    <child link="doppler_log"/>
    <origin xyz="-0.272 0 -0.251"/>
  </joint>
  <!-- Trails freely in the current -->
  <joint name="tail_fin_joint" type="revolute">
    <parent link="base_link"/>
    <child link="tail_fin"/>
    <origin xyz="-0.458 0 0.098"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.18" upper="0.67" velocity="1.8" effort="150"/>
  </joint>
  <!-- Ram with a counterbalance valve -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="arm_slew"/>
    <child link="grabber_arm"/>
    <origin xyz="0.044 0 -0.033"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.30" upper="0.43" velocity="3.9" effort="192"/>
  </joint>
  <!-- One gas cartridge gives 3 cuts -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="grabber_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="0.327 -0.054 0"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.05" velocity="0.31" effort="230"/>
  </joint>
  <!-- Stepper, 0.45 degrees a ping -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="0.294 0 0.262"/>
    <axis xyz="0 0 1"/>
    <limit velocity="21.5" effort="183"/>
  </joint>
  <!-- Two hose clips over rubber tape -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="0.458 0 0"/>
  </joint>
  <!-- Magnetic coupling to a 48 V motor -->
  <joint name="heave_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster"/>
    <origin xyz="0.022 0 0.229"/>
    <axis xyz="0 0 1"/>
    <limit velocity="5.7" effort="220"/>
  </joint>
  <!-- Loses about 7 ml of oil a dive -->
  <joint name="stbd_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod"/>
    <origin xyz="-0.196 -0.36 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.58" upper="1.45" velocity="3.8" effort="151"/>
  </joint>
  <!-- No drive of its own; the claw pulls it out -->
  <joint name="sample_drawer_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="sample_drawer"/>
    <origin xyz="0.283 0.153 -0.229"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.189" velocity="0.60" effort="22"/>
  </joint>
  <!-- Fired by an air pulse -->
  <joint name="water_sampler_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="water_sampler"/>
    <origin xyz="-0.065 -0.283 0.164"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.19" velocity="0.37" effort="152"/>
  </joint>
  <!-- Orbital motor; drain its case to the oil tank -->
  <joint name="claw_wrist_joint" type="continuous">
    <parent link="grabber_arm"/>
    <child link="claw_wrist"/>
    <origin xyz="0.414 0 0"/>
    <axis xyz="1 0 0"/>
    <limit velocity="5.5" effort="192"/>
  </joint>
  <!-- Left-handed blades; the speed controller runs it in reverse -->
  <joint name="stbd_propeller_joint" type="continuous">
    <parent link="stbd_pod"/>
    <child link="stbd_propeller"/>
    <origin xyz="-0.131 0 0"/>
    <axis xyz="1 0 0"/>
    <limit velocity="8.3" effort="18"/>
  </joint>
  <!-- Soft finger on bottled air, gentle enough for coral -->
  <joint name="claw_joint" type="revolute">
    <parent link="claw_wrist"/>
    <child link="claw"/>
    <origin xyz="0.087 0.02 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.03" upper="1.64" velocity="1.7" effort="227"/>
  </joint>
</robot>
