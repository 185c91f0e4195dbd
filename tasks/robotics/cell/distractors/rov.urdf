<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <inertial><mass value="188.447"/><inertia ixx="6.5" iyy="10.8" izz="12.7" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.736 0.515 0.386"/></geometry></collision>
  </link>
  <link name="tail_fin">
    <inertial><mass value="0.197"/><inertia ixx="0.000504" iyy="0.000858" izz="0.000356" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/tail_fin.stl"/></geometry></visual>
    <collision><geometry><box size="0.147 0.007 0.175"/></geometry></collision>
  </link>
  <link name="doppler_log">
    <inertial><mass value="0.746"/><inertia ixx="0.000822" iyy="0.000822" izz="0.00127" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/doppler_log.stl"/></geometry></visual>
    <collision><geometry><box size="0.101 0.101 0.055"/></geometry></collision>
  </link>
  <link name="arm_slew">
    <inertial><mass value="0.542"/><inertia ixx="0.000558" iyy="0.000558" izz="0.000622" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/arm_slew.stl"/></geometry></visual>
    <collision><geometry><box size="0.083 0.083 0.074"/></geometry></collision>
  </link>
  <link name="camera_tilt">
    <inertial><mass value="0.566"/><inertia ixx="0.000517" iyy="0.000583" izz="0.000583" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/camera_tilt.stl"/></geometry></visual>
    <collision><geometry><box size="0.083 0.074 0.074"/></geometry></collision>
  </link>
  <link name="sample_drawer">
    <inertial><mass value="5.496"/><inertia ixx="0.0187" iyy="0.038" izz="0.0504" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/sample_drawer.stl"/></geometry></visual>
    <collision><geometry><box size="0.276 0.184 0.083"/></geometry></collision>
  </link>
  <link name="heave_thruster">
    <inertial><mass value="0.931"/><inertia ixx="0.00153" iyy="0.00153" izz="0.00258" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.129 0.129 0.055"/></geometry></collision>
  </link>
  <link name="water_sampler">
    <inertial><mass value="0.707"/><inertia ixx="0.00306" iyy="0.00306" izz="0.000356" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/water_sampler.stl"/></geometry></visual>
    <collision><geometry><box size="0.055 0.055 0.221"/></geometry></collision>
  </link>
  <link name="port_pod">
    <inertial><mass value="2.715"/><inertia ixx="0.00462" iyy="0.0107" izz="0.0107" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/port_pod.stl"/></geometry></visual>
    <collision><geometry><box size="0.193 0.101 0.101"/></geometry></collision>
  </link>
  <link name="grabber_arm">
    <inertial><mass value="1.714"/><inertia ixx="0.00102" iyy="0.0181" izz="0.0179" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/grabber_arm.stl"/></geometry></visual>
    <collision><geometry><box size="0.35 0.055 0.064"/></geometry></collision>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="0.027"/><inertia ixx="3.16e-06" iyy="1.86e-05" izz="1.56e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/cutter_blade.stl"/></geometry></visual>
    <collision><geometry><box size="0.083 0.006 0.037"/></geometry></collision>
  </link>
  <link name="lateral_thruster">
    <inertial><mass value="0.99"/><inertia ixx="0.00125" iyy="0.002" izz="0.00125" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/lateral_thruster.stl"/></geometry></visual>
    <collision><geometry><box size="0.11 0.055 0.11"/></geometry></collision>
  </link>
  <link name="ctd_boom">
    <inertial><mass value="0.141"/><inertia ixx="7.61e-06" iyy="0.00175" izz="0.00175" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/ctd_boom.stl"/></geometry></visual>
    <collision><geometry><box size="0.386 0.018 0.018"/></geometry></collision>
  </link>
  <link name="ctd_probe">
    <inertial><mass value="0.281"/><inertia ixx="7.87e-05" iyy="0.000685" izz="0.000685" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.166 0.041 0.041"/></geometry></collision>
  </link>
  <link name="port_propeller">
    <inertial><mass value="0.667"/><inertia ixx="0.00212" iyy="0.0011" izz="0.0011" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/port_propeller.stl"/></geometry></visual>
    <collision><geometry><box size="0.028 0.138 0.138"/></geometry></collision>
  </link>
  <link name="claw_wrist">
    <inertial><mass value="0.332"/><inertia ixx="0.000167" iyy="0.000235" izz="0.000235" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/claw_wrist.stl"/></geometry></visual>
    <collision><geometry><box size="0.074 0.055 0.055"/></geometry></collision>
  </link>
  <!-- Trails freely in the current -->
  <joint name="tail_fin_joint" type="revolute">
    <parent link="base_link"/>
    <child link="tail_fin"/>
    <origin xyz="-0.386 0 0.083"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.53" upper="1.42" velocity="0.5" effort="141"/>
  </joint>
  <!-- Lever arm surveyed by Eleni Petrov -->
  <joint name="doppler_log_joint" type="fixed">
    <parent link="base_link"/>
    <child link="doppler_log"/>
    <origin xyz="-0.23 0 -0.212"/>
  </joint>
  <!-- 162 bar, biodegradable fluid -->
  <joint name="arm_slew_joint" type="revolute">
    <parent link="base_link"/>
    <child link="arm_slew"/>
    <origin xyz="0.322 -0.11 -0.156"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.96" upper="0.85" velocity="2.7" effort="235"/>
  </joint>
  <!-- Servo inside the dome -->
  <joint name="camera_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt"/>
    <origin xyz="0.359 0 0.064"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.39" upper="0.63" velocity="1.1" effort="104"/>
  </joint>
  <!-- No drive of its own; the claw pulls it out -->
  <joint name="sample_drawer_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="sample_drawer"/>
    <origin xyz="0.239 0.129 -0.193"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.219" velocity="0.21" effort="107"/>
  </joint>
  <!-- Magnetic coupling to a 48 V motor -->
  <joint name="heave_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="heave_thruster"/>
    <origin xyz="0.018 0 0.193"/>
    <axis xyz="0 0 1"/>
    <limit velocity="4.6" effort="217"/>
  </joint>
  <!-- Fired by an air pulse -->
  <joint name="water_sampler_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="water_sampler"/>
    <origin xyz="-0.055 -0.239 0.138"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.134" velocity="0.14" effort="190"/>
  </joint>
  <!-- Rotary actuator fed from the valve pack -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="-0.166 0.304 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.93" upper="0.50" velocity="2.9" effort="195"/>
  </joint>
  <!-- Ram with a counterbalance valve -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="arm_slew"/>
    <child link="grabber_arm"/>
    <origin xyz="0.037 0 -0.028"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.52" upper="0.85" velocity="1.1" effort="112"/>
  </joint>
  <!-- One gas cartridge gives 3 cuts -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="grabber_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="0.276 -0.046 0"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.049" velocity="0.52" effort="69"/>
  </joint>
  <!-- Current limited to 10 A by the tether -->
  <joint name="lateral_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="lateral_thruster"/>
    <origin xyz="0.175 0 -0.055"/>
    <axis xyz="0 1 0"/>
    <limit velocity="16.0" effort="163"/>
  </joint>
  <!-- Swung out on deck and pinned -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="0.092 0.267 0.147"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.64" upper="0.36" velocity="2.6" effort="127"/>
  </joint>
  <!-- Two hose clips over rubber tape -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="0.386 0 0"/>
  </joint>
  <!-- Flooded brushless motor, 384 W -->
  <joint name="port_propeller_joint" type="continuous">
    <parent link="port_pod"/>
    <child link="port_propeller"/>
    <origin xyz="-0.11 0 0"/>
    <axis xyz="1 0 0"/>
    <limit velocity="17.0" effort="100"/>
  </joint>
  <!-- Orbital motor; drain its case to the oil tank -->
  <joint name="claw_wrist_joint" type="continuous">
    <parent link="grabber_arm"/>
    <child link="claw_wrist"/>
    <origin xyz="0.35 0 0"/>
    <axis xyz="1 0 0"/>
    <limit velocity="4.9" effort="136"/>
  </joint>
</robot>
