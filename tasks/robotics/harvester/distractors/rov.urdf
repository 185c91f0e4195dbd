<?xml version="1.0" encoding="UTF-8"?>
<robot name="selkie">
  <link name="base_link">
    <inertial><mass value="214.885"/><inertia ixx="8.25" iyy="13.7" izz="16.1" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.776 0.543 0.407"/></geometry></collision>
  </link>
  <link name="sonar_head">
    <inertial><mass value="0.414"/><inertia ixx="0.000369" iyy="0.000369" izz="0.000319" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.068 0.068 0.078"/></geometry></collision>
  </link>
  <link name="port_pod">
    <inertial><mass value="2.98"/><inertia ixx="0.00569" iyy="0.0132" izz="0.0132" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/port_pod.stl"/></geometry></visual>
    <collision><geometry><box size="0.204 0.107 0.107"/></geometry></collision>
  </link>
  <link name="sample_drawer">
    <inertial><mass value="6.552"/><inertia ixx="0.0247" iyy="0.0504" izz="0.0668" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/sample_drawer.stl"/></geometry></visual>
    <collision><geometry><box size="0.291 0.194 0.087"/></geometry></collision>
  </link>
  <link name="doppler_log">
    <inertial><mass value="0.89"/><inertia ixx="0.0011" iyy="0.0011" izz="0.0017" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/doppler_log.stl"/></geometry></visual>
    <collision><geometry><box size="0.107 0.107 0.058"/></geometry></collision>
  </link>
  <link name="water_sampler">
    <inertial><mass value="0.985"/><inertia ixx="0.00473" iyy="0.00473" izz="0.000552" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/water_sampler.stl"/></geometry></visual>
    <collision><geometry><box size="0.058 0.058 0.233"/></geometry></collision>
  </link>
  <link name="lateral_thruster">
    <inertial><mass value="0.939"/><inertia ixx="0.00132" iyy="0.00211" izz="0.00132" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/lateral_thruster.stl"/></geometry></visual>
    <collision><geometry><box size="0.116 0.058 0.116"/></geometry></collision>
  </link>
  <link name="arm_slew">
    <inertial><mass value="0.838"/><inertia ixx="0.000953" iyy="0.000953" izz="0.00106" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.087 0.087 0.078"/></geometry></collision>
  </link>
  <link name="tail_fin">
    <inertial><mass value="0.299"/><inertia ixx="0.000845" iyy="0.00144" izz="0.0006" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/tail_fin.stl"/></geometry></visual>
    <collision><geometry><box size="0.155 0.008 0.184"/></geometry></collision>
  </link>
  <link name="grabber_arm">
    <inertial><mass value="1.761"/><inertia ixx="0.00117" iyy="0.0207" izz="0.0205" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/grabber_arm.stl"/></geometry></visual>
    <collision><geometry><box size="0.369 0.058 0.068"/></geometry></collision>
  </link>
  <link name="cutter_blade">
    <inertial><mass value="0.021"/><inertia ixx="2.72e-06" iyy="1.59e-05" izz="1.33e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.087 0.006 0.039"/></geometry></collision>
  </link>
  <link name="camera_tilt">
    <inertial><mass value="0.77"/><inertia ixx="0.000781" iyy="0.000876" izz="0.000876" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.087 0.078 0.078"/></geometry></collision>
  </link>
  <link name="port_propeller">
    <inertial><mass value="0.779"/><inertia ixx="0.00277" iyy="0.00144" izz="0.00144" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.029 0.146 0.146"/></geometry></collision>
  </link>
  <link name="ctd_boom">
    <inertial><mass value="0.161"/><inertia ixx="9.69e-06" iyy="0.00223" izz="0.00223" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/ctd_boom.stl"/></geometry></visual>
    <collision><geometry><box size="0.407 0.019 0.019"/></geometry></collision>
  </link>
  <link name="ctd_probe">
    <inertial><mass value="0.368"/><inertia ixx="0.000119" iyy="0.000999" izz="0.000999" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.175 0.044 0.044"/></geometry></collision>
  </link>
  <link name="claw_wrist">
    <inertial><mass value="0.285"/><inertia ixx="0.00016" iyy="0.000224" izz="0.000224" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.078 0.058 0.058"/></geometry></collision>
  </link>
  <link name="claw">
    <inertial><mass value="0.081"/><inertia ixx="1.02e-05" iyy="0.000115" izz="0.00011" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://selkie/meshes/claw.stl"/></geometry></visual>
    <collision><geometry><box size="0.126 0.019 0.034"/></geometry></collision>
  </link>
  <!-- Stepper, 0.9 degrees a ping -->
  <joint name="sonar_head_joint" type="continuous">
    <parent link="base_link"/>
    <child link="sonar_head"/>
    <origin xyz="0.262 0 0.233"/>
    <axis xyz="0 0 1"/>
    <limit velocity="16.4" effort="26"/>
  </joint>
  <!-- Rotary actuator fed from the valve pack -->
  <joint name="port_pod_joint" type="revolute">
    <parent link="base_link"/>
    <child link="port_pod"/>
    <origin xyz="-0.175 0.32 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.54" upper="1.76" velocity="0.9" effort="60"/>
  </joint>
  <!-- No drive of its own; the claw pulls it out -->
  <joint name="sample_drawer_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="sample_drawer"/>
    <origin xyz="0.252 0.136 -0.204"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.162" velocity="0.40" effort="233"/>
  </joint>
  <!-- Lever arm surveyed by Renée Achterberg -->
  <joint name="doppler_log_joint" type="fixed">
    <parent link="base_link"/>
    <child link="doppler_log"/>
    <origin xyz="-0.242 0 -0.223"/>
  </joint>
  <!-- Fired by an air pulse -->
  <joint name="water_sampler_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="water_sampler"/>
    <origin xyz="-0.058 -0.252 0.146"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.168" velocity="0.30" effort="56"/>
  </joint>
  <!-- Current limited to 12 A by the tether -->
  <joint name="lateral_thruster_joint" type="continuous">
    <parent link="base_link"/>
    <child link="lateral_thruster"/>
    <origin xyz="0.184 0 -0.058"/>
    <axis xyz="0 1 0"/>
    <limit velocity="19.6" effort="94"/>
  </joint>
  <!-- 185 bar, biodegradable fluid -->
  <joint name="arm_slew_joint" type="revolute">
    <parent link="base_link"/>
    <child link="arm_slew"/>
    <origin xyz="0.34 -0.116 -0.165"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.20" upper="1.05" velocity="1.0" effort="203"/>
  </joint>
  <!-- Trails freely in the current -->
  <joint name="tail_fin_joint" type="revolute">
    <parent link="base_link"/>
    <child link="tail_fin"/>
    <origin xyz="-0.407 0 0.087"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.57" upper="0.54" velocity="1.4" effort="173"/>
  </joint>
  <!-- Ram with a counterbalance valve -->
  <joint name="grabber_arm_joint" type="revolute">
    <parent link="arm_slew"/>
    <child link="grabber_arm"/>
    <origin xyz="0.039 0 -0.029"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.55" upper="0.49" velocity="0.6" effort="195"/>
  </joint>
  <!-- One gas cartridge gives 4 cuts -->
  <joint name="cutter_blade_joint" type="prismatic">
    <parent link="grabber_arm"/>
    <child link="cutter_blade"/>
    <origin xyz="0.291 -0.048 0"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.044" velocity="0.42" effort="170"/>
  </joint>
  <!-- Servo inside the dome -->
  <joint name="camera_tilt_joint" type="revolute">
    <parent link="base_link"/>
    <child link="camera_tilt"/>
    <origin xyz="0.378 0 0.068"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.25" upper="1.46" velocity="1.9" effort="104"/>
  </joint>
  <!-- Flooded brushless motor, 352 W -->
  <joint name="port_propeller_joint" type="continuous">
    <parent link="port_pod"/>
    <child link="port_propeller"/>
    <origin xyz="-0.116 0 0"/>
    <axis xyz="1 0 0"/>
    <limit velocity="4.1" effort="14"/>
  </joint>
  <!-- Swung out on deck and pinned -->
  <joint name="ctd_boom_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ctd_boom"/>
    <origin xyz="0.097 0.281 0.155"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.22" upper="0.97" velocity="1.0" effort="170"/>
  </joint>
  <!-- Two hose clips over rubber tape -->
  <joint name="ctd_probe_joint" type="fixed">
    <parent link="ctd_boom"/>
    <child link="ctd_probe"/>
    <origin xyz="0.407 0 0"/>
  </joint>
  <!-- Orbital motor; drain its case to the oil tank -->
  <joint name="claw_wrist_joint" type="continuous">
    <parent link="grabber_arm"/>
    <child link="claw_wrist"/>
    <origin xyz="0.369 0 0"/>
    <axis xyz="1 0 0"/>
    <limit velocity="21.8" effort="182"/>
  </joint>
  <!-- Soft finger on bottled air, gentle enough for coral -->
  <joint name="claw_joint" type="revolute">
    <parent link="claw_wrist"/>
    <child link="claw"/>
    <origin xyz="0.078 0.017 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.50" upper="1.41" velocity="3.1" effort="74"/>
  </joint>
</robot>
