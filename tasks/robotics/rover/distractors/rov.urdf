<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <inertial><mass value="328.429"/><inertia ixx="19" iyy="31.6" izz="36.9" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.952 0.666 0.5"/></geometry></collision>
  </link>
  <link name="ctd_boom">
    <inertial><mass value="0.376"/><inertia ixx="3.61e-05" iyy="0.00785" izz="0.00785" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.5 0.024 0.024"/></geometry></collision>
  </link>
  <link name="lateral_thruster">
    <inertial><mass value="1.606"/><inertia ixx="0.00341" iyy="0.00547" izz="0.00341" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.143 0.071 0.143"/></geometry></collision>
  </link>
  <link name="arm_slew">
    <inertial><mass value="1.239"/><inertia ixx="0.00211" iyy="0.00211" izz="0.00236" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/arm_slew.stl"/></geometry></visual>
    <collision><geometry><box size="0.107 0.107 0.095"/></geometry></collision>
  </link>
  <link name="water_sampler">
    <inertial><mass value="1.845"/><inertia ixx="0.0134" iyy="0.0134" izz="0.00155" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/water_sampler.stl"/></geometry></visual>
    <collision><geometry><box size="0.071 0.071 0.286"/></geometry></collision>
  </link>
  <link name="port_pod">
    <inertial><mass value="6.302"/><inertia ixx="0.018" iyy="0.0418" izz="0.0418" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/port_pod.stl"/></geometry></visual>
    <collision><geometry><box size="0.25 0.131 0.131"/></geometry></collision>
  </link>
  <link name="doppler_log">
    <inertial><mass value="1.472"/><inertia ixx="0.00272" iyy="0.00272" izz="0.00421" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/doppler_log.stl"/></geometry></visual>
    <collision><geometry><box size="0.131 0.131 0.071"/></geometry></collision>
  </link>
  <link name="sample_drawer">
    <inertial><mass value="12.273"/><inertia ixx="0.0696" iyy="0.142" izz="0.188" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/sample_drawer.stl"/></geometry></visual>
    <collision><geometry><box size="0.357 0.238 0.107"/></geometry></collision>
  </link>
  <link name="port_propeller">
    <inertial><mass value="1.492"/><inertia ixx="0.00788" iyy="0.0041" izz="0.0041" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/port_propeller.stl"/></geometry></visual>
    <collision><geometry><box size="0.036 0.178 0.178"/></geometry></collision>
  </link>
  <link name="ctd_probe">
    <inertial><mass value="0.601"/><inertia ixx="0.000292" iyy="0.00244" izz="0.00244" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/ctd_probe.stl"/></geometry></visual>
    <collision><geometry><box size="0.214 0.054 0.054"/></geometry></collision>
  </link>
  <link name="grabber_arm">
    <inertial><mass value="3.881"/><inertia ixx="0.00386" iyy="0.0683" izz="0.0677" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.452 0.071 0.083"/></geometry></collision>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="0.036"/><inertia ixx="7.06e-06" iyy="4.13e-05" izz="3.45e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.107 0.007 0.048"/></geometry></collision>
  </link>
  <link name="tail_fin">
    <inertial><mass value="0.576"/><inertia ixx="0.00246" iyy="0.00418" izz="0.00174" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/tail_fin.stl"/></geometry></visual>
    <collision><geometry><box size="0.19 0.01 0.226"/></geometry></collision>
  </link>
  <link name="sonar_head">
    <inertial><mass value="0.836"/><inertia ixx="0.00111" iyy="0.00111" izz="0.00096" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.083 0.083 0.095"/></geometry></collision>
  </link>
  <link name="stbd_pod">
    <inertial><mass value="4.492"/><inertia ixx="0.0128" iyy="0.0298" izz="0.0298" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.25 0.131 0.131"/></geometry></collision>
  </link>
  <link name="claw_wrist">
    <inertial><mass value="0.493"/><inertia ixx="0.000414" iyy="0.000578" izz="0.000578" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/claw_wrist.stl"/></geometry></visual>
    <collision><geometry><box size="0.095 0.071 0.071"/></geometry></collision>
  </link>
  <link name="claw">
    <inertial><mass value="0.191"/><inertia ixx="3.72e-05" iyy="0.00041" izz="0.000392" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/claw.stl"/></geometry></visual>
    <collision><geometry><box size="0.155 0.024 0.042"/></geometry></collision>
  </link>
  <!-- Swung out on deck and pinned -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="0.119 0.345 0.19"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.90" upper="1.39" velocity="3.5" effort="197"/>
  </joint>
  <!-- Current limited to 10 A by the tether -->
  <joint name="lateral_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="lateral_thruster"/>
    <origin xyz="0.226 0 -0.071"/>
    <axis xyz="0 1 0"/>
    <limit velocity="14.6" effort="56"/>
  </joint>
  <!-- 171 bar, biodegradable fluid -->
  <joint name="arm_slew_joint" type="revolute">
    <parent link="base_link"/>
    <child link="arm_slew"/>
    <origin xyz="0.416 -0.143 -0.202"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.69" upper="0.41" velocity="2.0" effort="203"/>
  </joint>
  <!-- Fired by an air pulse -->
  <joint name="water_sampler_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="water_sampler"/>
    <origin xyz="-0.071 -0.309 0.178"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.168" velocity="0.28" effort="219"/>
  </joint>
  <!-- Rotary actuator fed from the valve pack -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="-0.214 0.393 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.96" upper="0.47" velocity="3.9" effort="118"/>
  </joint>
  <!-- Lever arm surveyed by Ruth Kariuki -->
  <joint name="doppler_log_joint" type="fixed">
    <parent link="base_link"/>
    <child link="doppler_log"/>
    <origin xyz="-0.298 0 -0.274"/>
  </joint>
  <!-- No drive of its own; the claw pulls it out -->
  <joint name="sample_drawer_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="sample_drawer"/>
    <origin xyz="0.309 0.167 -0.25"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.192" velocity="0.57" effort="106"/>
  </joint>
  <!-- Flooded brushless motor, 338 W -->
  <joint name="port_propeller_joint" type="continuous">
    <parent link="port_pod"/>
    <child link="port_propeller"/>
    <origin xyz="-0.143 0 0"/>
    <axis xyz="1 0 0"/>
    <limit velocity="8.0" effort="64"/>
  </joint>
  <!-- Two hose clips over rubber tape -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="0.5 0 0"/>
  </joint>
  <!-- Ram with a counterbalance valve -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="arm_slew"/>
    <child link="grabber_arm"/>
    <origin xyz="0.048 0 -0.036"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.95" upper="1.23" velocity="2.1" effort="231"/>
  </joint>
  <!-- One gas cartridge gives 5 cuts -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="grabber_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="0.357 -0.06 0"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.046" velocity="0.05" effort="190"/>
  </joint>
  <!-- Trails freely in the current -->
  <joint name="tail_fin_joint" type="revolute">
    <parent link="base_link"/>
    <child link="tail_fin"/>
    <origin xyz="-0.5 0 0.107"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.44" upper="1.21" velocity="0.5" effort="154"/>
  </joint>
  <!-- Stepper, 0.45 degrees a ping -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="0.321 0 0.286"/>
    <axis xyz="0 0 1"/>
    <limit velocity="12.6" effort="14"/>
  </joint>
  <!-- Loses about 17 ml of oil a dive -->
  <joint name="stbd_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod"/>
    <origin xyz="-0.214 -0.393 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.69" upper="1.17" velocity="2.3" effort="203"/>
  </joint>
  <!-- Orbital motor; drain its case to the oil tank -->
  <joint name="claw_wrist_joint" type="continuous">
    <parent link="grabber_arm"/>
    <child link="claw_wrist"/>
    <origin xyz="0.452 0 0"/>
    <axis xyz="1 0 0"/>
    <limit velocity="17.5" effort="28"/>
  </joint>
  <!-- Soft finger on bottled air, gentle enough for coral -->
  <joint name="claw_joint" type="revolute">
    <parent link="claw_wrist"/>
    <child link="claw"/>
    <origin xyz="0.095 0.021 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.66" upper="1.70" velocity="2.2" effort="131"/>
  </joint>
</robot>
