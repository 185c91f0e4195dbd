<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <inertial><mass value="136.816"/><inertia ixx="4.04" iyy="6.73" izz="7.86" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.68 0.476 0.357"/></geometry></collision>
  </link>
  <link name="sonar_head">
    <inertial><mass value="0.364"/><inertia ixx="0.000249" iyy="0.000249" izz="0.000218" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/sonar_head.stl"/></geometry></visual>
    <collision><geometry><box size="0.06 0.06 0.068"/></geometry></collision>
  </link>
  <link name="port_pod">
    <inertial><mass value="2.303"/><inertia ixx="0.00339" iyy="0.00778" izz="0.00778" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/port_pod.stl"/></geometry></visual>
    <collision><geometry><box size="0.178 0.094 0.094"/></geometry></collision>
  </link>
  <link name="sample_drawer">
    <inertial><mass value="3.568"/><inertia ixx="0.0103" iyy="0.0211" izz="0.0279" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/sample_drawer.stl"/></geometry></visual>
    <collision><geometry><box size="0.255 0.17 0.076"/></geometry></collision>
  </link>
  <link name="water_sampler">
    <inertial><mass value="0.758"/><inertia ixx="0.00279" iyy="0.00279" izz="0.000329" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/water_sampler.stl"/></geometry></visual>
    <collision><geometry><box size="0.051 0.051 0.204"/></geometry></collision>
  </link>
  <link name="arm_slew">
    <inertial><mass value="0.548"/><inertia ixx="0.000475" iyy="0.000475" izz="0.000528" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/arm_slew.stl"/></geometry></visual>
    <collision><geometry><box size="0.076 0.076 0.068"/></geometry></collision>
  </link>
  <link name="tail_fin">
    <inertial><mass value="0.207"/><inertia ixx="0.000454" iyy="0.000772" izz="0.00032" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/tail_fin.stl"/></geometry></visual>
    <collision><geometry><box size="0.136 0.007 0.162"/></geometry></collision>
  </link>
  <link name="doppler_log">
    <inertial><mass value="0.584"/><inertia ixx="0.000557" iyy="0.000557" izz="0.00086" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.094 0.094 0.051"/></geometry></collision>
  </link>
  <link name="heave_thruster">
    <inertial><mass value="0.721"/><inertia ixx="0.00101" iyy="0.00101" izz="0.0017" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.119 0.119 0.051"/></geometry></collision>
  </link>
  <link name="grabber_arm">
    <inertial><mass value="1.163"/><inertia ixx="0.000601" iyy="0.0105" izz="0.0104" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.323 0.051 0.06"/></geometry></collision>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="0.016"/><inertia ixx="1.57e-06" iyy="9.24e-06" izz="7.73e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/cutter_blade.stl"/></geometry></visual>
    <collision><geometry><box size="0.076 0.005 0.034"/></geometry></collision>
  </link>
  <link name="port_propeller">
    <inertial><mass value="0.469"/><inertia ixx="0.00128" iyy="0.000667" izz="0.000667" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/port_propeller.stl"/></geometry></visual>
    <collision><geometry><box size="0.026 0.128 0.128"/></geometry></collision>
  </link>
  <link name="ctd_boom">
    <inertial><mass value="0.108"/><inertia ixx="5.2e-06" iyy="0.00115" izz="0.00115" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.357 0.017 0.017"/></geometry></collision>
  </link>
  <link name="ctd_probe">
    <inertial><mass value="0.217"/><inertia ixx="5.22e-05" iyy="0.000449" izz="0.000449" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/ctd_probe.stl"/></geometry></visual>
    <collision><geometry><box size="0.153 0.038 0.038"/></geometry></collision>
  </link>
  <link name="lateral_thruster">
    <inertial><mass value="0.785"/><inertia ixx="0.000851" iyy="0.00136" izz="0.000851" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.102 0.051 0.102"/></geometry></collision>
  </link>
  <link name="claw_wrist">
    <inertial><mass value="0.241"/><inertia ixx="0.000104" iyy="0.000145" izz="0.000145" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/claw_wrist.stl"/></geometry></visual>
    <collision><geometry><box size="0.068 0.051 0.051"/></geometry></collision>
  </link>
  <link name="claw">
    <inertial><mass value="0.074"/><inertia ixx="7.33e-06" iyy="8.02e-05" izz="7.64e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/claw.stl"/></geometry></visual>
    <collision><geometry><box size="0.11 0.017 0.03"/></geometry></collision>
  </link>
  <link name="stbd_pod">
    <inertial><mass value="1.626"/><inertia ixx="0.00239" iyy="0.00549" izz="0.00549" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/stbd_pod.stl"/></geometry></visual>
    <collision><geometry><box size="0.178 0.094 0.094"/></geometry></collision>
  </link>
  <link name="camera_tilt">
    <inertial><mass value="0.499"/><inertia ixx="0.000385" iyy="0.000432" izz="0.000432" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/camera_tilt.stl"/></geometry></visual>
    <collision><geometry><box size="0.076 0.068 0.068"/></geometry></collision>
  </link>
  <link name="zoom_lens">
    <inertial><mass value="0.052"/><inertia ixx="1.25e-05" iyy="1.13e-05" izz="1.13e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/zoom_lens.stl"/></geometry></visual>
    <collision><geometry><box size="0.034 0.038 0.038"/></geometry></collision>
  </link>
  <link name="stbd_propeller">
    <inertial><mass value="0.601"/><inertia ixx="0.00164" iyy="0.000854" izz="0.000854" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/stbd_propeller.stl"/></geometry></visual>
    <collision><geometry><box size="0.026 0.128 0.128"/></geometry></collision>
  </link>
  <!-- Stepper, 0.45 degrees a ping -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="0.23 0 0.204"/>
    <axis xyz="0 0 1"/>
    <limit velocity="19.6" effort="227"/>
  </joint>
  <!-- Rotary actuator fed from the valve pack -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="-0.153 0.28 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.41" upper="0.47" velocity="0.7" effort="133"/>
  </joint>
  <!-- No drive of its own; the claw pulls it out -->
  <joint name="sample_drawer_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="sample_drawer"/>
    <origin xyz="0.221 0.119 -0.178"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.174" velocity="0.48" effort="177"/>
  </joint>
  <!-- Fired by an air pulse -->
  <joint name="water_sampler_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="water_sampler"/>
    <origin xyz="-0.051 -0.221 0.128"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.127" velocity="0.46" effort="125"/>
  </joint>
  <!-- 160 bar, biodegradable fluid -->
  <joint name="arm_slew_joint" type="revolute">
    <parent link="base_link"/>
    <child link="arm_slew"/>
    <origin xyz="0.298 -0.102 -0.144"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.99" upper="1.40" velocity="1.5" effort="176"/>
  </joint>
  <!-- Trails freely in the current -->
  <joint name="tail_fin_joint" type="revolute">
    <parent link="base_link"/>
    <child link="tail_fin"/>
    <origin xyz="-0.357 0 0.076"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.87" upper="0.98" velocity="1.1" effort="220"/>
  </joint>
  <!-- Lever arm surveyed by Hassan Moreau -->
  <joint name="doppler_log_joint" type="fixed">
    <parent link="base_link"/>
    <child link="doppler_log"/>
    <origin xyz="-0.212 0 -0.196"/>
  </joint>
  <!-- Magnetic coupling to a 48 V motor -->
  <joint name="heave_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster"/>
    <origin xyz="0.017 0 0.178"/>
    <axis xyz="0 0 1"/>
    <limit velocity="9.5" effort="19"/>
  </joint>
  <!-- Ram with a counterbalance valve -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="arm_slew"/>
    <child link="grabber_arm"/>
    <origin xyz="0.034 0 -0.026"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.94" upper="1.88" velocity="3.7" effort="61"/>
  </joint>
  <!-- One gas cartridge gives 4 cuts -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="grabber_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="0.255 -0.042 0"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.068" velocity="0.41" effort="225"/>
  </joint>
  <!-- Flooded brushless motor, 406 W -->
  <joint name="port_propeller_joint" type="continuous">
    <parent link="port_pod"/>
    <child link="port_propeller"/>
    <origin xyz="-0.102 0 0"/>
    <axis xyz="1 0 0"/>
    <limit velocity="11.4" effort="223"/>
  </joint>
  <!-- Swung out on deck and pinned -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="0.085 0.246 0.136"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.35" upper="0.45" velocity="2.5" effort="177"/>
  </joint>
  <!-- Two hose clips over rubber tape -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="0.357 0 0"/>
  </joint>
  <!-- Current limited to 12 A by the tether -->
  <joint name="lateral_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="lateral_thruster"/>
    <origin xyz="0.162 0 -0.051"/>
    <axis xyz="0 1 0"/>
    <limit velocity="12.3" effort="22"/>
  </joint>
  <!-- Orbital motor; drain its case to the oil tank -->
  <joint name="claw_wrist_joint" type="continuous">
    <parent link="grabber_arm"/>
    <child link="claw_wrist"/>
    <origin xyz="0.323 0 0"/>
    <axis xyz="1 0 0"/>
    <limit velocity="8.0" effort="50"/>
  </joint>
  <!-- Soft finger on bottled air, gentle enough for coral -->
  <joint name="claw_joint" type="revolute">
    <parent link="claw_wrist"/>
    <child link="claw"/>
    <origin xyz="0.068 0.015 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.30" upper="1.06" velocity="3.3" effort="93"/>
  </joint>
  <!-- Loses about 14 ml of oil a dive -->
  <joint name="stbd_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod"/>
    <origin xyz="-0.153 -0.28 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.48" upper="0.42" velocity="1.9" effort="53"/>
  </joint>
  <!-- Servo inside the dome -->
  <joint name="camera_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt"/>
    <origin xyz="0.332 0 0.06"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.28" upper="1.86" velocity="1.8" effort="120"/>
  </joint>
  <!-- Voice coil -->
  <joint name="zoom_lens_joint" type="prismatic">
    <parent link="camera_tilt"/>
    <child link="zoom_lens"/>
    <origin xyz="0.038 0 0"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.032" velocity="0.55" effort="83"/>
  </joint>
  <!-- Left-handed blades; the speed controller runs it in reverse -->
  <joint name="stbd_propeller_joint" type="continuous">
    <parent link="stbd_pod"/>
    <child link="stbd_propeller"/>
    <origin xyz="-0.102 0 0"/>
    <axis xyz="1 0 0"/>
    <limit velocity="10.4" effort="180"/>
  </joint>
</robot>
