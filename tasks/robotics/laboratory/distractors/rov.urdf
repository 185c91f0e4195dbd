<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <inertial><mass value="167.718"/><inertia ixx="5.07" iyy="8.44" izz="9.86" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.688 0.482 0.361"/></geometry></collision>
  </link>
  <link name="stbd_pod">
    <inertial><mass value="2.334"/><inertia ixx="0.00351" iyy="0.00813" izz="0.00813" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/stbd_pod.stl"/></geometry></visual>
    <collision><geometry><box size="0.181 0.095 0.095"/></geometry></collision>
  </link>
  <link name="sonar_head">
    <inertial><mass value="0.351"/><inertia ixx="0.000245" iyy="0.000245" izz="0.000211" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/sonar_head.stl"/></geometry></visual>
    <collision><geometry><box size="0.06 0.06 0.069"/></geometry></collision>
  </link>
  <link name="sample_drawer">
    <inertial><mass value="4.346"/><inertia ixx="0.0129" iyy="0.0263" izz="0.0348" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/sample_drawer.stl"/></geometry></visual>
    <collision><geometry><box size="0.258 0.172 0.077"/></geometry></collision>
  </link>
  <link name="water_sampler">
    <inertial><mass value="0.751"/><inertia ixx="0.00283" iyy="0.00283" izz="0.000338" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/water_sampler.stl"/></geometry></visual>
    <collision><geometry><box size="0.052 0.052 0.206"/></geometry></collision>
  </link>
  <link name="doppler_log">
    <inertial><mass value="0.583"/><inertia ixx="0.00057" iyy="0.00057" izz="0.000877" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/doppler_log.stl"/></geometry></visual>
    <collision><geometry><box size="0.095 0.095 0.052"/></geometry></collision>
  </link>
  <link name="tail_fin">
    <inertial><mass value="0.196"/><inertia ixx="0.000435" iyy="0.000745" izz="0.000312" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.138 0.007 0.163"/></geometry></collision>
  </link>
  <link name="arm_slew">
    <inertial><mass value="0.533"/><inertia ixx="0.000475" iyy="0.000475" izz="0.000527" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.077 0.077 0.069"/></geometry></collision>
  </link>
  <link name="lateral_thruster">
    <inertial><mass value="0.597"/><inertia ixx="0.000662" iyy="0.00106" izz="0.000662" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.103 0.052 0.103"/></geometry></collision>
  </link>
  <link name="grabber_arm">
    <inertial><mass value="1.118"/><inertia ixx="0.000587" iyy="0.0103" izz="0.0102" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/grabber_arm.stl"/></geometry></visual>
    <collision><geometry><box size="0.327 0.052 0.06"/></geometry></collision>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="0.018"/><inertia ixx="1.77e-06" iyy="1.06e-05" izz="8.93e-06" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/cutter_blade.stl"/></geometry></visual>
    <collision><geometry><box size="0.077 0.005 0.034"/></geometry></collision>
  </link>
  <link name="stbd_propeller">
    <inertial><mass value="0.632"/><inertia ixx="0.00175" iyy="0.000912" izz="0.000912" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/stbd_propeller.stl"/></geometry></visual>
    <collision><geometry><box size="0.026 0.129 0.129"/></geometry></collision>
  </link>
  <link name="ctd_boom">
    <inertial><mass value="0.156"/><inertia ixx="7.51e-06" iyy="0.0017" izz="0.0017" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/ctd_boom.stl"/></geometry></visual>
    <collision><geometry><box size="0.361 0.017 0.017"/></geometry></collision>
  </link>
  <link name="ctd_probe">
    <inertial><mass value="0.235"/><inertia ixx="5.96e-05" iyy="0.0005" izz="0.0005" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.155 0.039 0.039"/></geometry></collision>
  </link>
  <link name="claw_wrist">
    <inertial><mass value="0.241"/><inertia ixx="0.000109" iyy="0.00015" izz="0.00015" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/claw_wrist.stl"/></geometry></visual>
    <collision><geometry><box size="0.069 0.052 0.052"/></geometry></collision>
  </link>
  <link name="heave_thruster">
    <inertial><mass value="1.064"/><inertia ixx="0.00152" iyy="0.00152" izz="0.00255" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/heave_thruster.stl"/></geometry></visual>
    <collision><geometry><box size="0.12 0.12 0.052"/></geometry></collision>
  </link>
  <link name="claw">
    <inertial><mass value="0.079"/><inertia ixx="7.83e-06" iyy="8.85e-05" izz="8.45e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.112 0.017 0.03"/></geometry></collision>
  </link>
  <link name="port_pod">
    <inertial><mass value="1.923"/><inertia ixx="0.00289" iyy="0.0067" izz="0.0067" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/port_pod.stl"/></geometry></visual>
    <collision><geometry><box size="0.181 0.095 0.095"/></geometry></collision>
  </link>
  <!-- Loses about 18 ml of oil a dive -->
  <joint name="stbd_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="stbd_pod"/>
    <origin xyz="-0.155 -0.284 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.66" upper="0.39" velocity="2.6" effort="219"/>
  </joint>
  <!-- Stepper, 0.45 degrees a ping -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="0.232 0 0.206"/>
    <axis xyz="0 0 1"/>
    <limit velocity="14.4" effort="79"/>
  </joint>
  <!-- No drive of its own; the claw pulls it out -->
  <joint name="sample_drawer_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="sample_drawer"/>
    <origin xyz="0.224 0.12 -0.181"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.237" velocity="0.59" effort="231"/>
  </joint>
  <!-- Fired by an air pulse -->
  <joint name="water_sampler_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="water_sampler"/>
    <origin xyz="-0.052 -0.224 0.129"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.166" velocity="0.23" effort="173"/>
  </joint>
  <!-- Lever arm surveyed by Eleni Eriksen -->
  <joint name="doppler_log_joint" type="fixed">
    <parent link="base_link"/>
    <child link="doppler_log"/>
    <origin xyz="-0.215 0 -0.198"/>
  </joint>
  <!-- Trails freely in the current -->
  <joint name="tail_fin_joint" type="revolute">
    <parent link="base_link"/>
    <child link="tail_fin"/>
    <origin xyz="-0.361 0 0.077"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.57" upper="1.75" velocity="2.0" effort="125"/>
  </joint>
  <!-- 168 bar, biodegradable fluid -->
  <joint name="arm_slew_joint" type="revolute">
    <parent link="base_link"/>
    <child link="arm_slew"/>
    <origin xyz="0.301 -0.103 -0.146"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.54" upper="0.65" velocity="1.0" effort="74"/>
  </joint>
  <!-- Current limited to 10 A by the tether -->
  <joint name="lateral_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="lateral_thruster"/>
    <origin xyz="0.163 0 -0.052"/>
    <axis xyz="0 1 0"/>
    <limit velocity="5.7" effort="146"/>
  </joint>
  <!-- Ram with a counterbalance valve -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="arm_slew"/>
    <child link="grabber_arm"/>
    <origin xyz="0.034 0 -0.026"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.08" upper="1.12" velocity="1.0" effort="109"/>
  </joint>
  <!-- One gas cartridge gives 6 cuts -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="grabber_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="0.258 -0.043 0"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.067" velocity="0.51" effort="201"/>
  </joint>
  <!-- Left-handed blades; the speed controller runs it in reverse -->
  <joint name="stbd_propeller_joint" type="continuous">
    <parent link="stbd_pod"/>
    <child link="stbd_propeller"/>
    <origin xyz="-0.103 0 0"/>
    <axis xyz="1 0 0"/>
    <limit velocity="4.0" effort="77"/>
  </joint>
  <!-- Swung out on deck and pinned -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="0.086 0.249 0.138"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.10" upper="0.32" velocity="2.6" effort="91"/>
  </joint>
  <!-- Two hose clips over rubber tape -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="0.361 0 0"/>
  </joint>
  <!-- Orbital motor; drain its case to the oil tank -->
  <joint name="claw_wrist_joint" type="continuous">
    <parent link="grabber_arm"/>
    <child link="claw_wrist"/>
    <origin xyz="0.327 0 0"/>
    <axis xyz="1 0 0"/>
    <limit velocity="19.6" effort="210"/>
  </joint>
  <!-- Magnetic coupling to a 48 V motor -->
  <joint name="heave_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster"/>
    <origin xyz="0.017 0 0.181"/>
    <axis xyz="0 0 1"/>
    <limit velocity="20.9" effort="56"/>
  </joint>
  <!-- Soft finger on bottled air, gentle enough for coral -->
  <joint name="claw_joint" type="revolute">
    <parent link="claw_wrist"/>
    <child link="claw"/>
    <origin xyz="0.069 0.015 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.23" upper="1.36" velocity="1.9" effort="155"/>
  </joint>
  <!-- Rotary actuator fed from the valve pack -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="-0.155 0.284 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.83" upper="1.21" velocity="1.9" effort="22"/>
  </joint>
</robot>
