<?xml version="1.0" encoding="UTF-8"?>
<robot name="pim">
  <link name="base_link">
    <inertial><mass value="23.267"/><inertia ixx="0.195" iyy="0.242" izz="0.191" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.248 0.192 0.252"/></geometry></collision>
  </link>
  <link name="neck">
    <visual><geometry><mesh filename="package://pim/neck.stl"/></geometry></visual>
  </link>
  <link name="skull">
    <inertial><mass value="0.267"/><inertia ixx="0.0002" iyy="0.000162" izz="7.79e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.03 0.051 0.08"/></geometry></collision>
  </link>
  <link name="jaw">
    <visual><geometry><mesh filename="package://pim/jaw.stl"/></geometry></visual>
  </link>
  <link name="r_thigh">
    <collision><geometry><box size="0.057 0.087 0.066"/></geometry></collision>
  </link>
  <link name="r_shin">
    <inertial><mass value="0.628"/><inertia ixx="0.000464" iyy="0.000363" izz="0.000585" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/r_shin.stl"/></geometry></visual>
  </link>
  <link name="r_foot">
    <visual><geometry><mesh filename="package://pim/r_foot.stl"/></geometry></visual>
  </link>
  <link name="l_shoulder">
    <inertial><mass value="0.122"/><inertia ixx="7.91e-05" iyy="4.35e-05" izz="6.98e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/l_shoulder.stl"/></geometry></visual>
  </link>
  <link name="l_elbow">
    <visual><geometry><mesh filename="package://pim/l_elbow.stl"/></geometry></visual>
  </link>
  <link name="l_thumb">
    <inertial><mass value="0.315"/><inertia ixx="0.00017" iyy="0.000116" izz="0.000225" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/l_thumb.stl"/></geometry></visual>
  </link>
  <link name="r_eyelid">
    <visual><geometry><mesh filename="package://pim/r_eyelid.stl"/></geometry></visual>
  </link>
  <link name="l_thigh">
    <visual><geometry><mesh filename="package://pim/l_thigh.stl"/></geometry></visual>
  </link>
  <link name="l_shin">
    <inertial><mass value="0.582"/><inertia ixx="0.000562" iyy="0.000517" izz="0.000328" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.054 0.062 0.088"/></geometry></collision>
  </link>
  <link name="l_foot">
    <visual><geometry><mesh filename="package://pim/l_foot.stl"/></geometry></visual>
  </link>
  <link name="r_shoulder">
    <visual><geometry><mesh filename="package://pim/r_shoulder.stl"/></geometry></visual>
  </link>
  <link name="r_elbow">
    <inertial><mass value="0.423"/><inertia ixx="0.000428" iyy="0.000208" izz="0.000338" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/r_elbow.stl"/></geometry></visual>
  </link>
  <link name="r_thumb">
    <visual><geometry><mesh filename="package://pim/r_thumb.stl"/></geometry></visual>
  </link>
  <link name="l_eyelid">
    <visual><geometry><mesh filename="package://pim/l_eyelid.stl"/></geometry></visual>
  </link>
  <link name="r_thigh_2">
    <inertial><mass value="0.239"/><inertia ixx="0.000104" iyy="0.000142" izz="0.00013" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/r_thigh_2.stl"/></geometry></visual>
  </link>
  <link name="r_shin_2">
    <collision><geometry><box size="0.047 0.05 0.087"/></geometry></collision>
  </link>
  <link name="r_foot_2">
    <visual><geometry><mesh filename="package://pim/r_foot_2.stl"/></geometry></visual>
  </link>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="neck_joint" type="revolute">
    <parent link="base_link"/>
    <child link="neck"/>
    <origin xyz="0.136 -0.094 -0.038"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-0.97" upper="1.93" effort="165" velocity="2.7"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="skull_joint" type="revolute">
    <parent link="neck"/>
    <child link="skull"/>
    <origin xyz="0.031 0.01 -0.094"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.55" upper="2.55" effort="135" velocity="1.5"/>
  </joint>
  <!-- Takes 9 l/min of ISO 46 fluid -->
  <joint name="jaw_joint" type="revolute">
    <parent link="skull"/>
    <child link="jaw"/>
    <origin xyz="0.144 0.066 -0.148"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.63" upper="1.20" effort="91" velocity="4.0"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="r_thigh_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_thigh"/>
    <origin xyz="-0.082 0.075 -0.152"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.65" upper="0.97" effort="46" velocity="0.8"/>
  </joint>
  <!-- Windings run hot above 7 A -->
  <joint name="r_shin_joint" type="revolute">
    <parent link="r_thigh"/>
    <child link="r_shin"/>
    <origin xyz="-0.113 -0.048 -0.041"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.74" upper="1.22" effort="58" velocity="3.2"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="r_foot_joint" type="revolute">
    <parent link="r_shin"/>
    <child link="r_foot"/>
    <origin xyz="0.013 -0.175 0.118"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.18" upper="2.29" effort="100" velocity="3.3"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="l_shoulder_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_shoulder"/>
    <origin xyz="-0.076 0.15 0.071"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.88" upper="2.36" effort="49" velocity="0.9"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="l_elbow_joint" type="revolute">
    <parent link="l_shoulder"/>
    <child link="l_elbow"/>
    <origin xyz="0.1 -0.042 0.116"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.26" upper="0.78" effort="92" velocity="0.9"/>
  </joint>
  <!-- Oil at 99 bar -->
  <joint name="l_thumb_joint" type="revolute">
    <parent link="l_elbow"/>
    <child link="l_thumb"/>
    <origin xyz="0.049 -0.136 -0.059"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.71" upper="1.19" effort="18" velocity="2.7"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="r_eyelid_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_eyelid"/>
    <origin xyz="-0.173 0.017 0.125"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.68" upper="0.99" effort="16" velocity="1.5"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="l_thigh_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_thigh"/>
    <origin xyz="0.101 0.044 0.045"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.67" upper="1.11" effort="115" velocity="3.0"/>
  </joint>
  <!-- Stepper, 1.3 A a phase -->
  <joint name="l_shin_joint" type="revolute">
    <parent link="l_thigh"/>
    <child link="l_shin"/>
    <origin xyz="0.051 -0.07 0.149"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.51" upper="1.65" effort="141" velocity="0.9"/>
  </joint>
  <!-- Fed from the compressor, 8 mm tube -->
  <joint name="l_foot_joint" type="revolute">
    <parent link="l_shin"/>
    <child link="l_foot"/>
    <origin xyz="0.135 0.054 -0.064"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.08" upper="1.02" effort="30" velocity="2.6"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="r_shoulder_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_shoulder"/>
    <origin xyz="0.089 0.019 0.059"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.92" upper="1.98" effort="63" velocity="2.3"/>
  </joint>
  <!-- Brushless, 80:1 gearing -->
  <joint name="r_elbow_joint" type="revolute">
    <parent link="r_shoulder"/>
    <child link="r_elbow"/>
    <origin xyz="0.016 -0.11 0.005"/>
    <axis xyz="1 0 0"/>
    <limit lower="-0.93" upper="2.73" effort="78" velocity="1.6"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="r_thumb_joint" type="revolute">
    <parent link="r_elbow"/>
    <child link="r_thumb"/>
    <origin xyz="0.041 0.172 0.078"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.49" upper="2.51" effort="74" velocity="1.7"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="l_eyelid_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_eyelid"/>
    <origin xyz="0.15 -0.015 -0.179"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.84" upper="1.58" effort="120" velocity="2.4"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="r_thigh_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_thigh_2"/>
    <origin xyz="-0.082 0.154 -0.17"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.74" upper="0.71" effort="94" velocity="3.2"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="r_shin_2_joint" type="revolute">
    <parent link="r_thigh_2"/>
    <child link="r_shin_2"/>
    <origin xyz="-0.152 -0.072 0.047"/>
    <axis xyz="0 0 1"/>
    <limit lower="-2.74" upper="1.14" effort="101" velocity="1.3"/>
  </joint>
  <!-- Windings run hot above 7 A -->
  <joint name="r_foot_2_joint" type="revolute">
    <parent link="r_shin_2"/>
    <child link="r_foot_2"/>
    <origin xyz="0.139 0.106 -0.18"/>
    <axis xyz="0 -1 0"/>
    <limit lower="-1.84" upper="1.02" effort="35" velocity="2.0"/>
  </joint>
</robot>
